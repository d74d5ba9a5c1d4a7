package dev.madang.examples.tags;

import dev.madang.abilities.Tag;
import dev.madang.abilities.TagTable;
import dev.madang.app.CommandLineTool;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import picocli.CommandLine.Parameters;

/** Prints the tree of the tags in Unreal's {@code .ini} files. */
public final class Tags extends CommandLineTool {
    @Parameters(arity = "1..*", paramLabel = "FILE", description = "DefaultGameplayTags.ini, or a file of Config/Tags")
    List<Path> files = List.of();

    public static void main(String[] args) {
        // It opens no window, so it needs no word about displays.
        new Tags().run(Stream.concat(Stream.of("--headless"), Stream.of(args)).toArray(String[]::new));
    }

    @Override
    protected void execute(Map<String, Object> report) {
        TagTable.Builder sources = TagTable.named("tags");
        files.forEach(sources::read);
        TagTable table = sources.build();
        table.warnings().forEach(System.err::println);
        List<Tag> all = table.allTags();
        for (Tag tag : all) {
            String[] parts = tag.text().split("\\.", -1);
            String comment = table.comment(tag).replaceAll("\\p{Cc}+", " ");
            System.out.println("  ".repeat(parts.length - 1)
                    + parts[parts.length - 1]
                    + (comment.isEmpty() ? "" : "  ; " + comment));
        }
        System.out.println(table.explicitTags().size() + " explicit tags, " + all.size() + " with ancestors");
        report.put("explicitTags", table.explicitTags().size());
        report.put("allTags", all.size());
    }
}
