/** Records a world step by step, plays the recording, and checks it against the rules. It is for the engine's own modules. */
package dev.madang.internal.replay;
