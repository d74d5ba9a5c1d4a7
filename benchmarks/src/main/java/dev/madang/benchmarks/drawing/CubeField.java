package dev.madang.benchmarks.drawing;

/** The scene of both sides: a wall of cubes in the XY plane, all in view, each turning about one slanted axis. */
final class CubeField {
    static final int COUNT = 2000;
    static final int WIDTH = 640;
    static final int HEIGHT = 480;
    static final float CAMERA_DISTANCE = 74;
    static final float FIELD_OF_VIEW = 60;

    private static final int COLUMNS = 50;

    private CubeField() {}

    static float x(int cube) {
        return 2 * (cube % COLUMNS) - COLUMNS + 1;
    }

    static float y(int cube) {
        int row = cube / COLUMNS;
        return 2 * row - (float) COUNT / COLUMNS + 1;
    }

    /** Both sides end on frame 0, so that their pictures can be compared. */
    static float degrees(int cube, int frame) {
        return (7 * cube + frame) % 360;
    }
}
