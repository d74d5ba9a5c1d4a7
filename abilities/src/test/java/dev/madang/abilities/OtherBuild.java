package dev.madang.abilities;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Loads this module's test classes anew, with a file in place of the resource of the same name. */
final class OtherBuild extends URLClassLoader {
    private final String replaced;
    private final URL replacement;

    OtherBuild(Path file) throws MalformedURLException {
        super(new URL[] {Yard.class.getProtectionDomain().getCodeSource().getLocation()}, Yard.class.getClassLoader());
        replaced = "/" + file.getFileName();
        replacement = file.toUri().toURL();
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (findResource(name.replace('.', '/') + ".class") == null) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }

    @Override
    public URL getResource(String name) {
        return name.endsWith(replaced) ? replacement : super.getResource(name);
    }
}
