package dev.madang.desktop.internal.backend.stb;

import static org.lwjgl.stb.STBVorbis.VORBIS__no_error;
import static org.lwjgl.stb.STBVorbis.VORBIS_need_more_data;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_close;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_decode_frame_pushdata;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_error;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_get_info;
import static org.lwjgl.stb.STBVorbis.stb_vorbis_open_pushdata;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.madang.assets.AssetFile;
import dev.madang.desktop.internal.backend.SoundDecoder;
import dev.madang.desktop.internal.backend.SoundFormat;
import dev.madang.desktop.internal.backend.lwjgl.Natives;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.ShortBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Ogg Vorbis. It hands stb_vorbis a page at a time, so that the file is never in memory. */
public final class VorbisDecoder implements SoundDecoder {
    private static final int HEADER_PACKETS = 3;
    /** The headers may hold a cover picture. */
    private static final int MAX_PENDING_BYTES = 16 << 20;

    private final AssetFile file;
    private final InputStream in;
    private final OggPages pages;
    private final SoundFormat format;
    private long handle = NULL;
    private ByteBuffer pending;
    /** The packet that was decoded last, by channel, in stb_vorbis's own memory. */
    private final FloatBuffer[] packet = {FloatBuffer.allocate(0), FloatBuffer.allocate(0)};

    private long framesRead;

    public VorbisDecoder(AssetFile file, InputStream in) throws IOException {
        this.file = file;
        this.in = in;
        pages = new OggPages(file, in);
        Natives.prepare();
        pending = MemoryUtil.memAlloc(1 << 16).limit(0);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            while (pages.packets() < HEADER_PACKETS) {
                if (!takePage()) {
                    throw file.error("it is an Ogg file with no Vorbis sound");
                }
            }
            int[] used = {0};
            int[] error = {0};
            handle = stb_vorbis_open_pushdata(pending, used, error, null);
            if (handle == NULL) {
                throw file.error("its Vorbis header is damaged or not supported (stb_vorbis error " + error[0] + ")");
            }
            pending.position(used[0]);
            STBVorbisInfo info = stb_vorbis_get_info(handle, STBVorbisInfo.malloc(stack));
            format = SoundFormat.of(file, info.channels(), info.sample_rate());
        } catch (IOException | RuntimeException e) {
            free();
            throw e;
        }
    }

    @Override
    public SoundFormat format() {
        return format;
    }

    @Override
    public void read(ShortBuffer samples) throws IOException {
        while (samples.hasRemaining() && framesRead < pages.frames()) {
            if (packet[0].hasRemaining()) {
                for (int channel = 0; channel < format.channels(); channel++) {
                    samples.put(SoundDecoder.toShort(packet[channel].get()));
                }
                framesRead++;
            } else if (!decodePacket() && !takePage()) {
                return;
            }
        }
    }

    @Override
    public long measure() throws IOException {
        boolean more = true;
        while (more) {
            more = pages.next();
        }
        return pages.frames();
    }

    @Override
    public void close() throws IOException {
        free();
        in.close();
    }

    /** Returns false if no whole packet is pending. */
    private boolean decodePacket() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer output = stack.callocPointer(1);
            int[] frames = {0};
            int used = stb_vorbis_decode_frame_pushdata(handle, pending, new int[1], output, frames);
            int error = stb_vorbis_get_error(handle);
            if (error != VORBIS__no_error && error != VORBIS_need_more_data) {
                throw file.error("its Vorbis sound is damaged (stb_vorbis error " + error + ")");
            }
            pending.position(pending.position() + used);
            for (int channel = 0; frames[0] > 0 && channel < format.channels(); channel++) {
                packet[channel] = output.getPointerBuffer(0, format.channels()).getFloatBuffer(channel, frames[0]);
            }
            return used > 0;
        }
    }

    private boolean takePage() throws IOException {
        if (!pages.next()) {
            return false;
        }
        ByteBuffer page = pages.page();
        if (pending.remaining() + page.remaining() > MAX_PENDING_BYTES) {
            throw file.error("its tags, or one of its packets, pass the limit of " + (MAX_PENDING_BYTES >> 20) + " MB");
        }
        if (pending.position() > 0) {
            pending.compact().flip();
        }
        int kept = pending.limit();
        if (kept + page.remaining() > pending.capacity()) {
            pending = MemoryUtil.memRealloc(pending, 2 * pending.capacity());
        }
        pending.limit(kept + page.remaining()).put(kept, page, 0, page.remaining());
        return true;
    }

    private void free() {
        if (handle != NULL) {
            stb_vorbis_close(handle);
        }
        MemoryUtil.memFree(pending.clear());
    }
}
