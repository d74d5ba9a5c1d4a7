package dev.madang.desktop.internal.backend.lwjgl;

import static org.lwjgl.opengl.GL33C.*;

import dev.madang.desktop.internal.backend.Gl;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Passes each call on to the OpenGL 3.3 context that is current. */
public final class LwjglGl implements Gl {
    private boolean drawsToWindow = true;

    @Override
    public String versionDirective() {
        return "#version 330 core\n";
    }

    @Override
    public void enable(int capability) {
        glEnable(capability);
    }

    @Override
    public void disable(int capability) {
        glDisable(capability);
    }

    @Override
    public void viewport(int x, int y, int width, int height) {
        glViewport(x, y, width, height);
    }

    @Override
    public void scissor(int x, int y, int width, int height) {
        glScissor(x, y, width, height);
    }

    @Override
    public void blendFunc(int source, int destination) {
        glBlendFunc(source, destination);
    }

    @Override
    public void depthFunc(int test) {
        glDepthFunc(test);
    }

    @Override
    public void depthMask(boolean writes) {
        glDepthMask(writes);
    }

    @Override
    public void frontFace(int winding) {
        glFrontFace(winding);
    }

    @Override
    public void pixelStorei(int name, int value) {
        glPixelStorei(name, value);
    }

    @Override
    public int getInteger(int name) {
        return glGetInteger(name);
    }

    @Override
    public int getError() {
        return glGetError();
    }

    @Override
    public int genBuffers() {
        return glGenBuffers();
    }

    @Override
    public void deleteBuffers(int buffer) {
        glDeleteBuffers(buffer);
    }

    @Override
    public void bindBuffer(int target, int buffer) {
        glBindBuffer(target, buffer);
    }

    @Override
    public void bindBufferBase(int target, int index, int buffer) {
        glBindBufferBase(target, index, buffer);
    }

    @Override
    public void bufferData(int target, Buffer data, int usage) {
        NativeMemory.withAddress(data, address -> nglBufferData(target, NativeMemory.bytesIn(data), address, usage));
    }

    @Override
    public int genVertexArrays() {
        return glGenVertexArrays();
    }

    @Override
    public void deleteVertexArrays(int array) {
        glDeleteVertexArrays(array);
    }

    @Override
    public void bindVertexArray(int array) {
        glBindVertexArray(array);
    }

    @Override
    public void enableVertexAttribArray(int location) {
        glEnableVertexAttribArray(location);
    }

    @Override
    public void vertexAttribPointer(int location, int size, int type, boolean normalized, int stride, long offset) {
        glVertexAttribPointer(location, size, type, normalized, stride, offset);
    }

    @Override
    public void vertexAttribDivisor(int location, int divisor) {
        glVertexAttribDivisor(location, divisor);
    }

    @Override
    public int genTextures() {
        return glGenTextures();
    }

    @Override
    public void deleteTextures(int texture) {
        glDeleteTextures(texture);
    }

    @Override
    public void activeTexture(int unit) {
        glActiveTexture(unit);
    }

    @Override
    public void bindTexture(int target, int texture) {
        glBindTexture(target, texture);
    }

    @Override
    public void texParameteri(int target, int name, int value) {
        glTexParameteri(target, name, value);
    }

    @Override
    public void texImage2D(
            int target, int level, int storage, int width, int height, int format, int type, @Nullable Buffer data) {
        NativeMemory.withAddress(
                data, address -> nglTexImage2D(target, level, storage, width, height, 0, format, type, address));
    }

    @Override
    public void texSubImage2D(
            int target, int level, int x, int y, int width, int height, int format, int type, Buffer data) {
        NativeMemory.withAddress(
                data, address -> nglTexSubImage2D(target, level, x, y, width, height, format, type, address));
    }

    @Override
    public void texImage3D(int target, int level, int storage, int width, int height, int depth, int format, int type) {
        nglTexImage3D(target, level, storage, width, height, depth, 0, format, type, MemoryUtil.NULL);
    }

    @Override
    public void generateMipmap(int target) {
        glGenerateMipmap(target);
    }

    @Override
    public int genSamplers() {
        return glGenSamplers();
    }

    @Override
    public void bindSampler(int unit, int sampler) {
        glBindSampler(unit, sampler);
    }

    @Override
    public void samplerParameteri(int sampler, int name, int value) {
        glSamplerParameteri(sampler, name, value);
    }

    @Override
    public int genFramebuffers() {
        return glGenFramebuffers();
    }

    @Override
    public void bindFramebuffer(int target, int framebuffer) {
        glBindFramebuffer(target, framebuffer);
        if (target != GL33C.GL_READ_FRAMEBUFFER) {
            drawsToWindow = framebuffer == 0;
            encodeSrgb(!drawsToWindow);
        }
    }

    @Override
    public int checkFramebufferStatus(int target) {
        return glCheckFramebufferStatus(target);
    }

    @Override
    public void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer) {
        glFramebufferRenderbuffer(target, attachment, renderbufferTarget, renderbuffer);
    }

    @Override
    public void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level) {
        glFramebufferTexture2D(target, attachment, textureTarget, texture, level);
    }

    @Override
    public void framebufferTextureLayer(int target, int attachment, int texture, int level, int layer) {
        glFramebufferTextureLayer(target, attachment, texture, level, layer);
    }

    @Override
    public int genRenderbuffers() {
        return glGenRenderbuffers();
    }

    @Override
    public void bindRenderbuffer(int target, int renderbuffer) {
        glBindRenderbuffer(target, renderbuffer);
    }

    @Override
    public void renderbufferStorageMultisample(int target, int samples, int storage, int width, int height) {
        glRenderbufferStorageMultisample(target, samples, storage, width, height);
    }

    @Override
    public void drawBuffers(int attachment) {
        glDrawBuffers(attachment);
    }

    @Override
    public void readBuffer(int attachment) {
        glReadBuffer(attachment);
    }

    @Override
    public void blitFramebuffer(
            int fromX0,
            int fromY0,
            int fromX1,
            int fromY1,
            int toX0,
            int toY0,
            int toX1,
            int toY1,
            int mask,
            int filter) {
        // WebGL 2 leaves it to the driver how sRGB samples are averaged. This way, edges look as the canvas's do.
        encodeSrgb(false);
        glBlitFramebuffer(fromX0, fromY0, fromX1, fromY1, toX0, toY0, toX1, toY1, mask, filter);
        encodeSrgb(!drawsToWindow);
    }

    @Override
    public void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer direct) {
        glReadPixels(x, y, width, height, format, type, direct);
    }

    @Override
    public int createShader(int stage) {
        return glCreateShader(stage);
    }

    @Override
    public void shaderSource(int shader, String source) {
        glShaderSource(shader, source);
    }

    @Override
    public void compileShader(int shader) {
        glCompileShader(shader);
    }

    @Override
    public int getShaderi(int shader, int name) {
        return glGetShaderi(shader, name);
    }

    @Override
    public String getShaderInfoLog(int shader) {
        return glGetShaderInfoLog(shader);
    }

    @Override
    public void deleteShader(int shader) {
        glDeleteShader(shader);
    }

    @Override
    public int createProgram() {
        return glCreateProgram();
    }

    @Override
    public void attachShader(int program, int shader) {
        glAttachShader(program, shader);
    }

    @Override
    public void linkProgram(int program) {
        glLinkProgram(program);
    }

    @Override
    public int getProgrami(int program, int name) {
        return glGetProgrami(program, name);
    }

    @Override
    public String getProgramInfoLog(int program) {
        return glGetProgramInfoLog(program);
    }

    @Override
    public void useProgram(int program) {
        glUseProgram(program);
    }

    @Override
    public void deleteProgram(int program) {
        glDeleteProgram(program);
    }

    @Override
    public int getUniformLocation(int program, String name) {
        return glGetUniformLocation(program, name);
    }

    @Override
    public ActiveUniform getActiveUniform(int program, int index) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer length = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            String name = glGetActiveUniform(program, index, length, type);
            return new ActiveUniform(name, type.get(0), length.get(0));
        }
    }

    @Override
    public void uniform1fv(int location, float[] values) {
        glUniform1fv(location, values);
    }

    @Override
    public void uniform3fv(int location, float[] values) {
        glUniform3fv(location, values);
    }

    @Override
    public void uniform1i(int location, int value) {
        glUniform1i(location, value);
    }

    @Override
    public void uniform1iv(int location, int[] values) {
        glUniform1iv(location, values);
    }

    @Override
    public void uniform2f(int location, float x, float y) {
        glUniform2f(location, x, y);
    }

    @Override
    public void uniform2fv(int location, float[] values) {
        glUniform2fv(location, values);
    }

    @Override
    public void uniform4f(int location, float x, float y, float z, float w) {
        glUniform4f(location, x, y, z, w);
    }

    @Override
    public void uniform4fv(int location, float[] values) {
        glUniform4fv(location, values);
    }

    @Override
    public void clearColor(float red, float green, float blue, float alpha) {
        glClearColor(red, green, blue, alpha);
    }

    @Override
    public void clear(int mask) {
        glClear(mask);
    }

    @Override
    public void drawArrays(int mode, int first, int count) {
        glDrawArrays(mode, first, count);
    }

    @Override
    public void drawElements(int mode, int count, int type, long offset) {
        glDrawElements(mode, count, type, offset);
    }

    @Override
    public void drawElementsInstanced(int mode, int count, int type, long offset, int instances) {
        glDrawElementsInstanced(mode, count, type, offset, instances);
    }

    private static void encodeSrgb(boolean on) {
        if (on) {
            glEnable(GL_FRAMEBUFFER_SRGB);
        } else {
            glDisable(GL_FRAMEBUFFER_SRGB);
        }
    }
}
