<?xml version="1.0" encoding="UTF-8"?>
<archetype-descriptor xmlns="https://maven.apache.org/plugins/maven-archetype-plugin/archetype-descriptor/1.2.0"
                      name="madang-game">
  <fileSets>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/main/java</directory>
    </fileSet>
    <fileSet filtered="true" packaged="true" encoding="UTF-8">
      <directory>src/test/java</directory>
    </fileSet>
    <fileSet filtered="true" encoding="UTF-8">
      <directory/>
      <includes>
        <include>README.md</include>
        <include>Dockerfile</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory/>
      <includes>
        <include>play*</include>
        <include>mvnw*</include>
        <include>git*</include>
        <include>.mvn/**</include>
      </includes>
    </fileSet>
  </fileSets>
</archetype-descriptor>
