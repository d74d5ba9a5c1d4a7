/** The change logs of recent steps, and what reads them: rewinds, seeks and the journal of a replay. */
package dev.madang.internal.history;
