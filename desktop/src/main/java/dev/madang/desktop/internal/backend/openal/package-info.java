/** Sound output through OpenAL Soft. */
package dev.madang.desktop.internal.backend.openal;
