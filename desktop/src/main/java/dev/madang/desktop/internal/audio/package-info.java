/** Sound files, and the mixer that plays them through OpenAL Soft. */
package dev.madang.desktop.internal.audio;
