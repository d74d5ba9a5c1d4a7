/** What a game hands to the {@link dev.madang.desktop.Ui}: text with colours and icons, and the parts of a skin. */
package dev.madang.desktop.ui;
