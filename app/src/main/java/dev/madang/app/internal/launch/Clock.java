package dev.madang.app.internal.launch;

/** Real time. Only the loop and its health check read it, and tests hand the loop their own. */
public interface Clock {
    Clock SYSTEM = new SystemClock(System.getProperty("os.name").startsWith("Windows"));

    long nanos();

    /** Waits about this long, or less. */
    void sleep(long nanos);
}
