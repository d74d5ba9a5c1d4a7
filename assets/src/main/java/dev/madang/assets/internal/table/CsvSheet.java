package dev.madang.assets.internal.table;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.madang.assets.AssetFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a sheet as a spreadsheet saves it: a line that names the columns, and then a line for each row. */
final class CsvSheet {
    private static final int MAX_COLUMNS = 256;

    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"\n])\"?[,;\t ]*+(?=\n)");
    private static final Pattern QUOTED_OR_SEPARATOR = Pattern.compile("\"[^\"]*+\"|([,;\t])");

    /**
     * A line that is not empty.
     *
     * @param cells up to the last that is not empty
     * @param width counts the empty cells at its end too
     */
    record Line(int number, List<String> cells, int width) {}

    private CsvSheet() {}

    static Sheet read(AssetFile file, Form.Fields form) {
        String text = TableText.read(file);
        Matcher declared = SEPARATOR_LINE.matcher(text);
        boolean declares = declared.lookingAt();
        char separator = declares ? declared.group(1).charAt(0) : firstSeparator(text);
        List<Line> lines = lines(file, declares ? text.substring(declared.end()) : text, separator);
        if (lines.isEmpty()) {
            return new Sheet(List.of(), DecimalMark.UNKNOWN);
        }
        Columns columns = new Columns(file, form, lines.get(0));
        List<Line> rows = lines.subList(1, lines.size());
        checkWidths(file, lines.get(0), rows, separator);
        Set<DecimalMark> shown = EnumSet.noneOf(DecimalMark.class);
        rows.forEach(row -> columns.numbersIn(row).map(DecimalMark::shownBy).forEach(shown::add));
        shown.remove(DecimalMark.UNKNOWN);
        DecimalMark mark = shown.size() == 1
                ? shown.iterator().next()
                : shown.isEmpty() && separator == ',' ? DecimalMark.PROBABLY_POINT : DecimalMark.UNKNOWN;
        return new Sheet(rows.stream().map(columns::entry).toList(), mark);
    }

    /** The first lines hold only the names of columns, so a comma there is no decimal comma. */
    private static char firstSeparator(String text) {
        for (Matcher found = QUOTED_OR_SEPARATOR.matcher(text); found.find(); ) {
            if (found.group(1) != null) {
                return found.group(1).charAt(0);
            }
        }
        return ',';
    }

    private static List<Line> lines(AssetFile file, String text, char separator) {
        List<Line> lines = new ArrayList<>();
        int number = 1;
        // Trimming finds a quote that follows a space, but it would swallow the tabs around an empty cell.
        CsvFactory format = CsvFactory.builder()
                .configure(CsvParser.Feature.TRIM_SPACES, separator > ' ')
                .build();
        try (CsvParser parser = format.createParser(text)) {
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                List<String> cells = new ArrayList<>();
                int width = 0;
                int breaks = 1;
                for (; parser.nextToken() == JsonToken.VALUE_STRING; width++) {
                    String written = parser.getText();
                    breaks += (int) written.chars().filter(c -> c == '\n').count();
                    String cell = Words.strip(written);
                    if (!cell.isEmpty()) {
                        if (width >= MAX_COLUMNS) {
                            throw file.error("line " + number + ": it is over the limit of 256 columns; remove some");
                        }
                        while (cells.size() < width) {
                            cells.add("");
                        }
                        cells.add(cell);
                    }
                }
                if (!cells.isEmpty()) {
                    Sheet.checkRowCount(file, lines.size());
                    lines.add(new Line(number, cells, width));
                }
                number += breaks;
            }
        } catch (JsonProcessingException e) {
            throw file.error(
                    "line " + number
                            + ": a cell's quotes do not match; close them at its end, and double any inside it",
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return lines;
    }

    /** A separator inside a cell moves the rest along, and it only shows in that the row is longer than the others. */
    private static void checkWidths(AssetFile file, Line header, List<Line> rows, char separator) {
        int usual =
                Math.max(header.width, rows.stream().mapToInt(Line::width).min().orElse(0));
        for (Line row : rows) {
            if (row.width > usual || row.cells.size() > header.width) {
                throw file.error("line " + row.number + ": it has " + row.width + " cells, and line " + header.number
                        + " names " + header.width + " columns; put quotes around a cell that holds a "
                        + (separator == '\t' ? "tab" : "\"" + separator + "\""));
            }
        }
    }
}
