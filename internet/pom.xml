<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.madang</groupId>
    <artifactId>madang</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>madang-internet</artifactId>
  <description>Port mapping and TURN, by which players behind routers reach each other. A game can leave it out.</description>

  <properties>
    <!-- It has no API. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.madang</groupId>
      <artifactId>madang-net</artifactId>
    </dependency>
    <!--
      Only its reading and writing of STUN messages is used, which needs no other jar. Its ICE agent would bring 8 MB, and
      asks a cloud's metadata service by default; without those jars it cannot start.
    -->
    <dependency>
      <groupId>org.jitsi</groupId>
      <artifactId>ice4j</artifactId>
      <version>3.2-15-g6da2b08</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!--
      Only its PCP and NAT-PMP messages are used, which need commons-lang3 alone. Its discovery probes a list of guessed
      addresses; without the other jars it cannot start.
    -->
    <dependency>
      <groupId>com.offbynull.portmapper</groupId>
      <artifactId>portmapper</artifactId>
      <version>2.0.6</version>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
      <version>3.20.0</version>
      <scope>runtime</scope>
    </dependency>

    <dependency>
      <groupId>dev.madang</groupId>
      <artifactId>madang-testsupport</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- Its libraries declare no module name, so they stay unnamed. -->
                <arg>--add-reads=dev.madang.internet=ALL-UNNAMED</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
