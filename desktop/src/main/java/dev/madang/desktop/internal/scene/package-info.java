/** What a 3D frame consists of, as plain data with no graphics calls. */
package dev.madang.desktop.internal.scene;
