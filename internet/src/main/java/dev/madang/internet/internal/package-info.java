/** What the net module finds as a service. */
package dev.madang.internet.internal;
