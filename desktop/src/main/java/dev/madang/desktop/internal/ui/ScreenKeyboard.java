package dev.madang.desktop.internal.ui;

import dev.madang.desktop.Clipboard;
import dev.madang.desktop.Key;
import dev.madang.desktop.internal.backend.TextEdit;
import dev.madang.desktop.internal.text.HangulComposer;
import java.util.List;

/** The keyboard with which a gamepad types into one field: rows of characters, and a last row of commands. */
final class ScreenKeyboard {
    static final int COLUMNS = 12;
    static final int COMMAND_ROW = 4;

    /** Each is two columns wide. */
    enum Command {
        SHIFT,
        LANGUAGE,
        SPACE,
        PASTE,
        DELETE,
        DONE
    }

    private static final List<Command> COMMANDS = List.of(Command.values());

    // All that a join address needs but capitals is on the first page. Together the first two hold all of ASCII.
    private static final List<String> LATIN = List.of("1234567890-_", "qwertyuiop[]", "asdfghjkl:/#", "zxcvbnm,.?!'");
    private static final List<String> LATIN_SHIFTED =
            List.of("`@~$%^&*()+=", "QWERTYUIOP{}", "ASDFGHJKL;\\|", "ZXCVBNM<>\"…·");
    private static final List<String> KOREAN = List.of("1234567890-_", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ[]", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ:/#", "ㅋㅌㅊㅍㅠㅜㅡ,.?!'");
    private static final List<String> KOREAN_SHIFTED =
            List.of("`@~$%^&*()+=", "ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖ{}", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ;\\|", "ㅋㅌㅊㅍㅠㅜㅡ<>\"…·");

    final FieldWidget field;
    int row = 1;
    int column;
    boolean shifted;
    boolean korean;
    boolean closed;

    private final Clipboard clipboard;
    private final HangulComposer hangul = new HangulComposer();

    ScreenKeyboard(FieldWidget field, Clipboard clipboard, boolean korean) {
        this.field = field;
        this.clipboard = clipboard;
        this.korean = korean;
    }

    /** Tells whether a button does its work again while it is held. */
    static boolean repeats(Key key) {
        return key == Key.PAD_WEST
                || key == Key.PAD_LEFT_SHOULDER
                || key == Key.PAD_RIGHT_SHOULDER
                || FocusNavigation.isArrow(FocusNavigation.meaning(key));
    }

    static Command commandAt(int keyColumn) {
        return COMMANDS.get(keyColumn / 2);
    }

    char characterAt(int keyRow, int keyColumn) {
        List<String> latin = shifted ? LATIN_SHIFTED : LATIN;
        List<String> twoSet = shifted ? KOREAN_SHIFTED : KOREAN;
        return (korean ? twoSet : latin).get(keyRow).charAt(keyColumn);
    }

    void press(Key key) {
        Key meaning = FocusNavigation.meaning(key);
        int stride = row == COMMAND_ROW ? 2 : 1;
        switch (meaning != null ? meaning : key) {
            case UP -> row = Math.floorMod(row - 1, COMMAND_ROW + 1);
            case DOWN -> row = Math.floorMod(row + 1, COMMAND_ROW + 1);
            case LEFT -> column = Math.floorMod(column - stride, COLUMNS);
            case RIGHT -> column = Math.floorMod(column + stride, COLUMNS);
            case ENTER -> pressSelected();
            case ESCAPE -> close();
            case PAD_WEST -> run(Command.DELETE);
            case PAD_NORTH -> run(Command.SPACE);
            case PAD_START -> run(Command.DONE);
            case PAD_BACK -> run(Command.LANGUAGE);
            case LEFT_TRIGGER -> run(Command.SHIFT);
            case PAD_LEFT_SHOULDER -> edit(TextEdit.LEFT);
            case PAD_RIGHT_SHOULDER -> edit(TextEdit.RIGHT);
            default -> {}
        }
    }

    void pressSelected() {
        if (row == COMMAND_ROW) {
            run(commandAt(column));
        } else {
            type(characterAt(row, column));
            shifted = false;
        }
    }

    void close() {
        field.type(hangul.finish());
        closed = true;
    }

    private void run(Command command) {
        switch (command) {
            case SHIFT -> shifted = !shifted;
            case LANGUAGE -> korean = !korean;
            case SPACE -> type(' ');
            case PASTE -> edit(TextEdit.PASTE);
            case DELETE -> {
                if (hangul.removeLast()) {
                    showUnfinished();
                } else {
                    edit(TextEdit.BACKSPACE);
                }
            }
            case DONE -> {
                close();
                field.submitted = true;
            }
        }
    }

    private void type(char character) {
        field.type(hangul.add(character));
        showUnfinished();
    }

    private void showUnfinished() {
        String syllable = hangul.unfinished();
        field.compose(syllable, syllable.length());
    }

    private void edit(TextEdit edit) {
        field.type(hangul.finish());
        field.edit(edit, false, clipboard);
    }
}
