<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.madang</groupId>
    <artifactId>madang-game-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath/>
  </parent>

  <groupId>${groupId}</groupId>
  <artifactId>${artifactId}</artifactId>
  <version>${version}</version>

  <properties>
    <game.main>${package}.StarCatch</game.main>
  </properties>

  <dependencies>
    <!-- It brings the rest of the engine, and the native libraries for this system. -->
    <dependency>
      <groupId>dev.madang</groupId>
      <artifactId>madang-desktop</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.madang</groupId>
      <artifactId>madang-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
