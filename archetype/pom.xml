<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.madang</groupId>
    <artifactId>madang-bom</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../bom</relativePath>
  </parent>

  <artifactId>madang-archetype</artifactId>
  <description>Generates a small networked game to start from.</description>

  <build>
    <plugins>
      <!-- The game is the starter example, so every build compiles, checks and tests it. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="template" location="${project.build.outputDirectory}/archetype-resources"/>
                <delete dir="${template}/src"/>
                <copy todir="${template}" encoding="UTF-8">
                  <fileset dir="${project.basedir}/../examples" includes="src/*/java/dev/madang/examples/starter/*"/>
                  <regexpmapper from="(.*)/dev/madang/examples/starter/(.*)" to="\1/\2" handledirsep="true"/>
                  <filterchain>
                    <replacestring from="dev.madang.examples.starter" to="${package}"/>
                  </filterchain>
                </copy>
                <copy todir="${template}">
                  <fileset dir="${project.basedir}/.." includes="mvnw mvnw.cmd .mvn/wrapper/*.properties"/>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
