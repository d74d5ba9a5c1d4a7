package dev.madang.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.UserError;
import dev.madang.internal.storage.Block;
import dev.madang.internal.storage.BlockFile;
import dev.madang.internal.storage.BlockWriter;
import dev.madang.internal.storage.FileKind;
import dev.madang.world.Simulation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;

/** Compresses and sums the fuzzer's chunks into a file's blocks, so that its changes reach the parsers. */
abstract class FileFuzz implements FuzzTarget {
    private static final List<Block.Kind> KINDS = List.of(Block.Kind.values());

    private final FileKind kind;
    private final Path file;

    FileFuzz(FileKind kind) {
        this.kind = kind;
        try {
            file = Files.createTempFile("fuzz", null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        file.toFile().deleteOnExit();
    }

    /** Plays for some steps, and leaves a valid file. */
    abstract void write(Simulation simulation, int steps, Path file);

    abstract void read(Path file);

    static void play(Simulation simulation, int steps) {
        for (int i = 0; i < steps; i++) {
            Bustle.stir(simulation.world());
            simulation.step();
        }
    }

    @Override
    public List<byte[]> seeds() {
        return Stream.of(1, 6, 14).map(this::seed).toList();
    }

    @Override
    public String feed(byte[] input) {
        pack(Chunk.split(input));
        try {
            read(file);
            return null;
        } catch (UserError refusal) {
            assertThat(refusal.getMessage()).contains(file.toString()).hasLineCount(1);
            return refusal.getMessage();
        }
    }

    private byte[] seed(int steps) {
        Simulation simulation = Simulation.start(Prairie.class, steps);
        Bustle.populate(simulation.world());
        simulation.join(Bustle.rider());
        write(simulation, steps, file);
        List<Chunk> chunks = new ArrayList<>();
        try (BlockFile blocks = BlockFile.open(file, kind)) {
            byte[] bytes = Files.readAllBytes(file);
            for (Block block : blocks.blocks()) {
                var stored = new ByteArrayInputStream(bytes, (int) block.offset(), block.storedBytes());
                try (var raw = new InflaterInputStream(stored)) {
                    chunks.add(new Chunk(KINDS.indexOf(block.kind()), block.steps(), raw.readAllBytes()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        chunks.add(new Chunk(KINDS.indexOf(Block.Kind.END), 0, new byte[0]));
        return Chunk.join(chunks);
    }

    private void pack(List<Chunk> chunks) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        BlockWriter blocks = new BlockWriter(out, kind);
        try {
            for (Chunk chunk : chunks) {
                Block.Kind blockKind = KINDS.get(chunk.kind() % KINDS.size());
                blocks.write(blockKind, blockKind == Block.Kind.STEPS ? Math.max(1, chunk.steps()) : 0, chunk.bytes());
            }
            Files.write(file, out.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
