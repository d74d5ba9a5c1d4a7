package dev.madang.desktop.internal.audio;

import dev.madang.assets.AssetError;
import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.backend.Backend;
import dev.madang.desktop.internal.backend.SoundDecoder;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells what a sound file is by its first bytes, whatever its name says. */
final class SoundDecoders {
    private record Kind(String name, Pattern start) {
        Kind(String name, String start) {
            this(name, Pattern.compile(start, Pattern.DOTALL));
        }

        boolean begins(String head) {
            return start.matcher(head).lookingAt();
        }
    }

    private static final int HEAD_BYTES = 64;
    private static final Pattern ID3 = Pattern.compile("ID3...([\\x00-\\x7F]{4})", Pattern.DOTALL);
    private static final Kind WAV = new Kind("WAV", "RIFF....WAVE");
    private static final Kind OGG = new Kind("Ogg", "OggS");
    private static final List<Kind> REFUSED = List.of(
            new Kind("Opus", "OggS.{24}OpusHead"),
            new Kind("Speex", "OggS.{24}Speex"),
            new Kind("Ogg Skeleton and video", "OggS.{24}(fishead|\\x80theora)"),
            new Kind("FLAC", "fLaC|OggS.{24}\\x7FFLAC"),
            new Kind("AAC or MP4", "....ftyp|\\xFF[\\xF0\\xF1\\xF8\\xF9]"),
            new Kind("MP3", "ID3|\\xFF[\\xE2\\xE3\\xF2\\xF3\\xFA\\xFB]|RIFF....WAVEfmt ....\\x55\\x00"),
            new Kind("ADPCM", "RIFF....WAVEfmt ....[\\x02\\x11]\\x00"),
            new Kind("RF64", "RF64"),
            new Kind("AIFF", "FORM....AIF"),
            new Kind("CAF", "caff"),
            new Kind("MIDI", "MThd"),
            new Kind("WebM or Matroska", "\\x1A\\x45\\xDF\\xA3"),
            new Kind("WMA", "\\x30\\x26\\xB2\\x75"),
            new Kind("Git LFS pointer", "version https://git-lfs"));

    private SoundDecoders() {}

    static SoundDecoder open(AssetFile file) throws IOException {
        InputStream in = new BufferedInputStream(file.stream());
        try {
            String head = peek(in);
            Matcher tag = ID3.matcher(head);
            if (tag.lookingAt()) {
                // Some taggers put one before any kind of file. Its length has seven bits to the byte.
                in.skipNBytes(tag.end() + tag.group(1).chars().reduce(0, (length, bits) -> length << 7 | bits));
                head = peek(in);
            }
            for (Kind kind : REFUSED) {
                if (kind.begins(head)) {
                    throw file.error(kind.name + " files are not supported; use WAV (PCM or float) or Ogg Vorbis");
                }
            }
            if (!WAV.begins(head) && !OGG.begins(head)) {
                throw file.error(head.isEmpty() ? "it is empty" : "it is neither a WAV nor an Ogg Vorbis file");
            }
            return WAV.begins(head) ? Backend.openWav(file, in) : Backend.openVorbis(file, in);
        } catch (IOException | RuntimeException e) {
            in.close();
            throw e;
        }
    }

    private static String peek(InputStream in) throws IOException {
        in.mark(HEAD_BYTES);
        String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
        in.reset();
        return head;
    }

    static AssetError unreadable(AssetFile file, IOException cause) {
        return file.error(
                cause instanceof EOFException ? "it is cut short" : "it cannot be read (" + cause + ")", cause);
    }
}
