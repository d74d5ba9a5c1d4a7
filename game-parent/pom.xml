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

  <artifactId>madang-game-parent</artifactId>
  <packaging>pom</packaging>

  <description>A parent for a game's pom: compiles, tests, starts and packages it. The game sets game.main.</description>

  <!-- A game does not inherit the engine's licence. -->
  <licenses>
    <license/>
  </licenses>

  <properties>
    <!-- The JDK's modules that go into each package. -->
    <server.modules>java.base,java.logging,java.naming,java.net.http,java.xml,jdk.crypto.ec,jdk.httpserver,jdk.management,jdk.unsupported,jdk.zipfs</server.modules>
    <game.modules>${server.modules},java.desktop</game.modules>
    <!-- Patterns for the jars that the game's package leaves out, such as madang-inspector-*.jar. -->
    <game.excludes/>
    <!-- Whether a build runs the game for a moment, to archive its classes for a faster start. -->
    <game.archive>true</game.archive>
    <!-- More arguments for jpackage, such as another type, an icon or a version. -->
    <server.jpackage>--type app-image</server.jpackage>
    <game.jpackage>--type app-image</game.jpackage>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>${junit.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <configuration>
            <annotationProcessorPaths>
              <path>
                <groupId>dev.madang</groupId>
                <artifactId>madang-processor</artifactId>
                <version>${madang.version}</version>
              </path>
            </annotationProcessorPaths>
            <compilerArgs>
              <!-- Before JDK 22, the processor sees no @Nullable in another jar without it. -->
              <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-antrun-plugin</artifactId>
          <configuration>
            <target>
              <condition property="first.thread" value="-XstartOnFirstThread" else="">
                <os family="mac"/>
              </condition>
              <!-- The engine needs only ICU's rules for breaking text. A game whose pom names ICU keeps all of it. -->
              <condition property="game.uses.icu">
                <resourcecontains resource="${project.basedir}/pom.xml" substring="icu4j"/>
              </condition>
              <condition property="engine.icu" value="none" else="icu4j-*.jar">
                <isset property="game.uses.icu"/>
              </condition>
              <!-- A game starts without a class-data archive too, so a failure here fails no build. -->
              <macrodef name="archive">
                <attribute name="command"/>
                <attribute name="target"/>
                <attribute name="kind" default="game"/>
                <attribute name="classpath" default="${project.build.directory}/jars/*"/>
                <sequential>
                  <exec executable="${java.home}/bin/java" if:true="${game.archive}" xmlns:if="ant:if">
                    <arg value="-cp"/>
                    <arg value="@{classpath}"/>
                    <arg line="dev.madang.app.internal.archive.ArchiveTool @{command} ${game.main}"/>
                    <arg file="@{target}"/>
                    <arg value="@{kind}"/>
                  </exec>
                </sequential>
              </macrodef>
              <macrodef name="jpackage">
                <attribute name="name"/>
                <attribute name="kind"/>
                <attribute name="modules"/>
                <attribute name="excludes" default=""/>
                <element name="arguments" implicit="true"/>
                <sequential>
                  <delete dir="${project.build.directory}/dist/@{name}"/>
                  <delete dir="${project.build.directory}/dist/@{name}.app"/>
                  <delete dir="${project.build.directory}/jars"/>
                  <copy todir="${project.build.directory}/jars" flatten="true">
                    <file file="${project.build.directory}/${project.build.finalName}.jar"/>
                    <restrict>
                      <path refid="maven.runtime.classpath"/>
                      <type type="file"/>
                    </restrict>
                  </copy>
                  <delete>
                    <fileset dir="${project.build.directory}/jars" includes="none @{excludes}"/>
                  </delete>
                  <!-- Ant takes minutes to copy from one zip to another entry by entry. -->
                  <mkdir dir="${project.build.directory}/icu4j"/>
                  <unzip dest="${project.build.directory}/icu4j">
                    <fileset dir="${project.build.directory}/jars" includes="${engine.icu}"/>
                  </unzip>
                  <zip destfile="${project.build.directory}/jars/icu4j.zip" whenempty="skip">
                    <restrict>
                      <fileset dir="${project.build.directory}/icu4j"/>
                      <or>
                        <not>
                          <name name="com/ibm/icu/impl/data/*" handledirsep="true"/>
                        </not>
                        <name regex="/brkitr/(res_index.res|root.res|char.brk|line.brk|(burmese|khmer|lao|thai)dict.dict)$" handledirsep="true"/>
                        <name regex="/(uprops|ubidi|ucase|uemoji|ulayout|pnames).icu$|/nfk?c.nrm$" handledirsep="true"/>
                      </or>
                    </restrict>
                  </zip>
                  <delete dir="${project.build.directory}/icu4j"/>
                  <delete>
                    <fileset dir="${project.build.directory}/jars" includes="${engine.icu}"/>
                  </delete>
                  <move todir="${project.build.directory}/jars">
                    <fileset dir="${project.build.directory}/jars" includes="icu4j.zip"/>
                    <mergemapper to="icu4j-breaks.jar"/>
                  </move>
                  <delete dir="${project.build.directory}/runtime"/>
                  <exec executable="${java.home}/bin/jlink" failonerror="true">
                    <!-- Stripping native libraries too would need binutils on Linux. -->
                    <arg line="--add-modules @{modules} --strip-java-debug-attributes --no-man-pages --no-header-files"/>
                    <arg value="--output"/>
                    <arg file="${project.build.directory}/runtime"/>
                  </exec>
                  <archive command="runtime" target="${project.build.directory}/runtime" kind="@{kind}"/>
                  <exec executable="${java.home}/bin/jpackage" dir="${project.basedir}" failonerror="true">
                    <arg line="--name '@{name}'"/>
                    <arg line="--main-jar '${project.build.finalName}.jar' --main-class ${game.main}"/>
                    <arg value="--input"/>
                    <arg file="${project.build.directory}/jars"/>
                    <arg value="--dest"/>
                    <arg file="${project.build.directory}/dist"/>
                    <arg value="--runtime-image"/>
                    <arg file="${project.build.directory}/runtime"/>
                    <arg line="--java-options --enable-native-access=ALL-UNNAMED"/>
                    <arg line="--java-options -Xlog:cds*=off"/>
                    <arguments/>
                  </exec>
                  <archive command="package" target="${project.build.directory}/dist/@{name}" kind="@{kind}"/>
                </sequential>
              </macrodef>
            </target>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Writes the JVM's arguments for ./play. In that file a backslash would be an escape. -->
    <profile>
      <id>play</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>play</id>
                <phase>process-classes</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target combine.children="append">
                    <!-- The game's own classes come last, so that an edit to them leaves the archive of the jars valid. -->
                    <pathconvert property="class.path" dirsep="/">
                      <restrict>
                        <path refid="maven.runtime.classpath"/>
                        <type type="file"/>
                      </restrict>
                      <restrict>
                        <path refid="maven.runtime.classpath"/>
                        <not>
                          <type type="file"/>
                        </not>
                      </restrict>
                    </pathconvert>
                    <pathconvert property="archive" dirsep="/">
                      <file file="${project.build.directory}/play.jsa"/>
                    </pathconvert>
                    <archive command="play" target="${archive}" classpath="${class.path}"/>
                    <condition property="archive.options" value='-Xlog:cds*=off "-XX:SharedArchiveFile=${archive}"' else="">
                      <and>
                        <istrue value="${game.archive}"/>
                        <available file="${archive}"/>
                      </and>
                    </condition>
                    <echo file="${project.build.directory}/play.args" encoding="${native.encoding}"
                          message='--enable-native-access=ALL-UNNAMED -Djava.awt.headless=true ${first.thread} ${archive.options} -cp "${class.path}" ${game.main}'/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Packages the game with a runtime of its own. -->
    <profile>
      <id>game</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>game</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target combine.children="append">
                    <condition property="system.options" value="--java-options ${first.thread}" else="">
                      <os family="mac"/>
                    </condition>
                    <jpackage name="${project.artifactId}" kind="game" modules="${game.modules}" excludes="${game.excludes}">
                      <arg line="--java-options -Djava.awt.headless=true ${system.options} ${game.jpackage}"/>
                    </jpackage>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Packages a dedicated server, with no graphics library. -->
    <profile>
      <id>server</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>server</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target combine.children="append">
                    <condition property="console" value="--win-console" else="">
                      <os family="windows"/>
                    </condition>
                    <jpackage name="${project.artifactId}-server" kind="server" modules="${server.modules}"
                              excludes="madang-desktop-*.jar madang-inspector-*.jar lwjgl-*.jar joml-*.jar ${engine.icu}">
                      <arg line="--java-options -Dmadang.server=true ${console} ${server.jpackage}"/>
                    </jpackage>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
