package dev.madang.desktop.internal.backend;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The part of OpenGL that the engine draws with, all of which OpenGL 3.3 and WebGL 2 share. {@code WebGlSubsetTest} refuses
 * a method or a constant that WebGL 2 lacks. Main thread only.
 *
 * <p>Each method is the OpenGL function of that name, and makes or deletes one object where OpenGL takes several. Data is
 * what remains in a buffer, on the heap or direct, whose position stays as it is. As in WebGL 2, what is drawn into an sRGB
 * attachment is always encoded, and what is drawn into the window never is.
 */
public interface Gl {
    int GL_ACTIVE_UNIFORMS = 0x8B86;
    int GL_ARRAY_BUFFER = 0x8892;
    int GL_BLEND = 0x0BE2;
    int GL_BOOL = 0x8B56;
    int GL_CCW = 0x0901;
    int GL_CLAMP_TO_EDGE = 0x812F;
    int GL_COLOR_ATTACHMENT0 = 0x8CE0;
    int GL_COLOR_BUFFER_BIT = 0x4000;
    int GL_COMPARE_REF_TO_TEXTURE = 0x884E;
    int GL_COMPILE_STATUS = 0x8B81;
    int GL_CULL_FACE = 0x0B44;
    int GL_CW = 0x0900;
    int GL_DEPTH_ATTACHMENT = 0x8D00;
    int GL_DEPTH_BUFFER_BIT = 0x0100;
    int GL_DEPTH_COMPONENT = 0x1902;
    int GL_DEPTH_COMPONENT16 = 0x81A5;
    int GL_DEPTH_COMPONENT24 = 0x81A6;
    int GL_DEPTH_TEST = 0x0B71;
    int GL_DRAW_FRAMEBUFFER = 0x8CA9;
    int GL_DST_COLOR = 0x0306;
    int GL_ELEMENT_ARRAY_BUFFER = 0x8893;
    int GL_FALSE = 0x0000;
    int GL_FLOAT = 0x1406;
    int GL_FLOAT_VEC2 = 0x8B50;
    int GL_FLOAT_VEC3 = 0x8B51;
    int GL_FLOAT_VEC4 = 0x8B52;
    int GL_FRAGMENT_SHADER = 0x8B30;
    int GL_FRAMEBUFFER = 0x8D40;
    int GL_FRAMEBUFFER_COMPLETE = 0x8CD5;
    int GL_INT = 0x1404;
    int GL_INVALID_VALUE = 0x0501;
    int GL_LEQUAL = 0x0203;
    int GL_LINEAR = 0x2601;
    int GL_LINEAR_MIPMAP_LINEAR = 0x2703;
    int GL_LINES = 0x0001;
    int GL_LINK_STATUS = 0x8B82;
    int GL_MAX_SAMPLES = 0x8D57;
    int GL_MAX_TEXTURE_SIZE = 0x0D33;
    int GL_MIRRORED_REPEAT = 0x8370;
    int GL_NEAREST = 0x2600;
    int GL_NONE = 0x0000;
    int GL_NOTEQUAL = 0x0205;
    int GL_NO_ERROR = 0x0000;
    int GL_ONE = 0x0001;
    int GL_ONE_MINUS_SRC_ALPHA = 0x0303;
    int GL_ONE_MINUS_SRC_COLOR = 0x0301;
    int GL_OUT_OF_MEMORY = 0x0505;
    int GL_POINTS = 0x0000;
    int GL_R8 = 0x8229;
    int GL_READ_FRAMEBUFFER = 0x8CA8;
    int GL_RED = 0x1903;
    int GL_RENDERBUFFER = 0x8D41;
    int GL_REPEAT = 0x2901;
    int GL_RG = 0x8227;
    int GL_RG32F = 0x8230;
    int GL_RGBA = 0x1908;
    int GL_RGBA32F = 0x8814;
    int GL_RGBA32I = 0x8D82;
    int GL_RGBA8 = 0x8058;
    int GL_RGBA_INTEGER = 0x8D99;
    int GL_SAMPLER_2D = 0x8B5E;
    int GL_SCISSOR_TEST = 0x0C11;
    int GL_SRGB8_ALPHA8 = 0x8C43;
    int GL_STATIC_DRAW = 0x88E4;
    int GL_STREAM_DRAW = 0x88E0;
    int GL_TEXTURE0 = 0x84C0;
    int GL_TEXTURE_2D = 0x0DE1;
    int GL_TEXTURE_2D_ARRAY = 0x8C1A;
    int GL_TEXTURE_COMPARE_MODE = 0x884C;
    int GL_TEXTURE_MAG_FILTER = 0x2800;
    int GL_TEXTURE_MAX_LEVEL = 0x813D;
    int GL_TEXTURE_MIN_FILTER = 0x2801;
    int GL_TEXTURE_WRAP_S = 0x2802;
    int GL_TEXTURE_WRAP_T = 0x2803;
    int GL_TRIANGLES = 0x0004;
    int GL_TRIANGLE_FAN = 0x0006;
    int GL_UNIFORM_BUFFER = 0x8A11;
    int GL_UNPACK_ALIGNMENT = 0x0CF5;
    int GL_UNSIGNED_BYTE = 0x1401;
    int GL_UNSIGNED_INT = 0x1405;
    int GL_UNSIGNED_SHORT = 0x1403;
    int GL_VERTEX_SHADER = 0x8B31;
    int GL_ZERO = 0x0000;

    /** A uniform that a linked program reads. Its length is 1 unless it is an array. */
    record ActiveUniform(String name, int type, int length) {}

    /** Returns the first line of every shader, with its line break. */
    String versionDirective();

    // State

    void enable(int capability);

    void disable(int capability);

    void viewport(int x, int y, int width, int height);

    void scissor(int x, int y, int width, int height);

    void blendFunc(int source, int destination);

    void depthFunc(int test);

    void depthMask(boolean writes);

    void frontFace(int winding);

    void pixelStorei(int name, int value);

    int getInteger(int name);

    int getError();

    // Buffers and vertex arrays

    int genBuffers();

    void deleteBuffers(int buffer);

    void bindBuffer(int target, int buffer);

    void bindBufferBase(int target, int index, int buffer);

    void bufferData(int target, Buffer data, int usage);

    int genVertexArrays();

    void deleteVertexArrays(int array);

    void bindVertexArray(int array);

    void enableVertexAttribArray(int location);

    void vertexAttribPointer(int location, int size, int type, boolean normalized, int stride, long offset);

    void vertexAttribDivisor(int location, int divisor);

    // Textures and samplers

    int genTextures();

    void deleteTextures(int texture);

    void activeTexture(int unit);

    void bindTexture(int target, int texture);

    void texParameteri(int target, int name, int value);

    void texImage2D(
            int target, int level, int storage, int width, int height, int format, int type, @Nullable Buffer data);

    void texSubImage2D(int target, int level, int x, int y, int width, int height, int format, int type, Buffer data);

    void texImage3D(int target, int level, int storage, int width, int height, int depth, int format, int type);

    void generateMipmap(int target);

    int genSamplers();

    void bindSampler(int unit, int sampler);

    void samplerParameteri(int sampler, int name, int value);

    // Framebuffers

    int genFramebuffers();

    void bindFramebuffer(int target, int framebuffer);

    int checkFramebufferStatus(int target);

    void framebufferRenderbuffer(int target, int attachment, int renderbufferTarget, int renderbuffer);

    void framebufferTexture2D(int target, int attachment, int textureTarget, int texture, int level);

    void framebufferTextureLayer(int target, int attachment, int texture, int level, int layer);

    int genRenderbuffers();

    void bindRenderbuffer(int target, int renderbuffer);

    void renderbufferStorageMultisample(int target, int samples, int storage, int width, int height);

    void drawBuffers(int attachment);

    void readBuffer(int attachment);

    void blitFramebuffer(
            int fromX0,
            int fromY0,
            int fromX1,
            int fromY1,
            int toX0,
            int toY0,
            int toX1,
            int toY1,
            int mask,
            int filter);

    void readPixels(int x, int y, int width, int height, int format, int type, ByteBuffer direct);

    // Programs

    int createShader(int stage);

    void shaderSource(int shader, String source);

    void compileShader(int shader);

    int getShaderi(int shader, int name);

    String getShaderInfoLog(int shader);

    void deleteShader(int shader);

    int createProgram();

    void attachShader(int program, int shader);

    void linkProgram(int program);

    int getProgrami(int program, int name);

    String getProgramInfoLog(int program);

    void useProgram(int program);

    void deleteProgram(int program);

    int getUniformLocation(int program, String name);

    ActiveUniform getActiveUniform(int program, int index);

    void uniform1fv(int location, float[] values);

    void uniform3fv(int location, float[] values);

    void uniform1i(int location, int value);

    void uniform1iv(int location, int[] values);

    void uniform2f(int location, float x, float y);

    void uniform2fv(int location, float[] values);

    void uniform4f(int location, float x, float y, float z, float w);

    void uniform4fv(int location, float[] values);

    // Drawing

    void clearColor(float red, float green, float blue, float alpha);

    void clear(int mask);

    void drawArrays(int mode, int first, int count);

    void drawElements(int mode, int count, int type, long offset);

    void drawElementsInstanced(int mode, int count, int type, long offset, int instances);
}
