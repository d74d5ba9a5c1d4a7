<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.madang</groupId>
    <artifactId>madang</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>madang-net</artifactId>
  <description>Replication, prediction, messages and transports.</description>

  <properties>
    <netty.version>4.2.21.Final</netty.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.madang</groupId>
      <artifactId>madang-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-classes-quic</artifactId>
      <version>${netty.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.madang</groupId>
      <artifactId>madang-processor</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <!-- Each system gets both its architectures: the JDK that runs a game need not match the one that built it. -->
  <profiles>
    <profile>
      <id>quic-linux</id>
      <activation>
        <os>
          <name>linux</name>
        </os>
      </activation>
      <dependencies>
        <dependency>
          <groupId>io.netty</groupId>
          <artifactId>netty-codec-native-quic</artifactId>
          <version>${netty.version}</version>
          <classifier>linux-aarch_64</classifier>
          <scope>runtime</scope>
        </dependency>
        <dependency>
          <groupId>io.netty</groupId>
          <artifactId>netty-codec-native-quic</artifactId>
          <version>${netty.version}</version>
          <classifier>linux-x86_64</classifier>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>quic-macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <dependencies>
        <dependency>
          <groupId>io.netty</groupId>
          <artifactId>netty-codec-native-quic</artifactId>
          <version>${netty.version}</version>
          <classifier>osx-aarch_64</classifier>
          <scope>runtime</scope>
        </dependency>
        <dependency>
          <groupId>io.netty</groupId>
          <artifactId>netty-codec-native-quic</artifactId>
          <version>${netty.version}</version>
          <classifier>osx-x86_64</classifier>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>quic-windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <dependencies>
        <dependency>
          <groupId>io.netty</groupId>
          <artifactId>netty-codec-native-quic</artifactId>
          <version>${netty.version}</version>
          <classifier>windows-x86_64</classifier>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
