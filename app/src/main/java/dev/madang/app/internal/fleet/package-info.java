/** What a server tells those who run it: its log, its metrics and its health, and its life under Agones. */
package dev.madang.app.internal.fleet;
