/** What a player chooses and a game keeps between runs: settings, stored data and languages. */
package dev.madang.desktop.settings;
