<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.madang</groupId>
    <artifactId>madang</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>madang-benchmarks</artifactId>
  <description>What ./bench runs.</description>

  <properties>
    <jmh.version>1.37</jmh.version>
    <ashley.version>1.7.4</ashley.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.madang</groupId>
      <artifactId>madang-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo</artifactId>
      <version>5.7.1</version>
    </dependency>
    <dependency>
      <!-- It was built against an old libGDX, so it runs on a class path of its own. -->
      <groupId>com.badlogicgames.ashley</groupId>
      <artifactId>ashley</artifactId>
      <version>${ashley.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Gathers the jars in one folder for Play.java, with a folder in peers/ for each class path of its own. -->
    <profile>
      <id>play</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-jar-plugin</artifactId>
            <configuration>
              <outputDirectory>${project.build.directory}/jars</outputDirectory>
            </configuration>
          </plugin>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.11.0</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <outputDirectory>${project.build.directory}/jars</outputDirectory>
                </configuration>
              </execution>
              <execution>
                <id>ashley</id>
                <phase>package</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>com.badlogicgames.ashley</groupId>
                      <artifactId>ashley</artifactId>
                      <version>${ashley.version}</version>
                    </artifactItem>
                    <artifactItem>
                      <groupId>com.badlogicgames.gdx</groupId>
                      <artifactId>gdx</artifactId>
                      <version>1.9.9</version>
                    </artifactItem>
                  </artifactItems>
                  <outputDirectory>${project.build.directory}/jars/peers/ashley</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
