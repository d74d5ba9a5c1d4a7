/** What a program needs from its process: flags, time, signals and the report. It is for the engine's own modules. */
package dev.madang.app.internal.launch;
