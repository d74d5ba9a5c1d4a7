// An archetype keeps no file modes, and leaves Git's own files out.
def project = new File(request.outputDirectory, request.artifactId)
['play', 'mvnw'].each { new File(project, it).setExecutable(true, false) }
['gitignore', 'gitattributes'].each { new File(project, it).renameTo(new File(project, '.' + it)) }
