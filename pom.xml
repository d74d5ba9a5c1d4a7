<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.madang</groupId>
    <artifactId>madang-bom</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>bom</relativePath>
  </parent>

  <artifactId>madang</artifactId>
  <packaging>pom</packaging>

  <name>Madang</name>
  <description>A game engine for Java: write the game once, and it runs alone or networked.</description>

  <modules>
    <module>bom</module>
    <module>processor</module>
    <module>core</module>
    <module>net</module>
    <module>testkit</module>
    <module>testsupport</module>
    <module>physics</module>
    <module>abilities</module>
    <module>animation</module>
    <module>navigation</module>
    <module>assets</module>
    <module>internet</module>
    <module>app</module>
    <module>desktop</module>
    <module>inspector</module>
    <module>game-parent</module>
    <module>archetype</module>
    <module>examples</module>
  </modules>

  <properties>
    <errorprone.version>2.42.0</errorprone.version>
    <nullaway.version>0.14.4</nullaway.version>
    <errorprone.flags>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/target/generated-.*</errorprone.flags>
    <excludedGroups>routers,slow</excludedGroups>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>commons-io</groupId>
        <artifactId>commons-io</artifactId>
        <version>2.22.0</version>
      </dependency>
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>2.23.0</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>${junit.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.madang</groupId>
              <artifactId>madang-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
          <!-- Games run on the class path, so tests do too. -->
          <useModulePath>false</useModulePath>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <useModulePath>false</useModulePath>
          <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
          <argLine>--enable-native-access=ALL-UNNAMED</argLine>
          <systemPropertyVariables>
            <java.util.logging.config.file>${maven.multiModuleProjectDirectory}/.mvn/test-logging.properties</java.util.logging.config.file>
          </systemPropertyVariables>
          <properties>
            <configurationParameters>
              jqwik.database =
              jqwik.reporting.onlyfailures = true
              jqwik.tries.default = 200
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals>
              <goal>jar-no-fork</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <palantirJavaFormat>
              <version>2.103.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- On unless -Dquick is given, as ./play does. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${errorprone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs>
                <!-- Modules export to modules that are built later, which "module" would flag; "classfile" flags JOML. -->
                <arg>-Xlint:all,-processing,-module,-classfile,-serial,-requires-automatic</arg>
                <arg>-Werror</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xdoclint:all/protected,-missing</arg>
                    <arg>${errorprone.flags} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.madang</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.flags} -Xep:NullAway:OFF -XepOpt:NullAway:AnnotatedPackages=dev.madang</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>javadoc</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <doclint>all,-missing</doclint>
              <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
              <detectOfflineLinks>false</detectOfflineLinks>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- The benchmarks download their peers, so they stay out of the default build. -->
    <profile>
      <id>bench</id>
      <modules>
        <module>benchmarks</module>
      </modules>
    </profile>
    <!-- What .ci/api/check runs. Only CI needs it, so it stays out of the default build too. -->
    <profile>
      <id>api</id>
      <modules>
        <module>.ci/api</module>
      </modules>
    </profile>
    <!-- Compiles two examples to WebAssembly and runs them in Chromium, so it stays out of the default build too. -->
    <profile>
      <id>wasm</id>
      <modules>
        <module>.ci/wasm</module>
      </modules>
    </profile>
    <!-- Runs only the tests behind routers. They are slow and need root or sudo, so the default build leaves them out. -->
    <profile>
      <id>routers</id>
      <properties>
        <groups>routers</groups>
        <excludedGroups/>
      </properties>
    </profile>
    <!-- Runs only the soak and the tests that start builds or servers, which would take the default build past ten minutes. -->
    <profile>
      <id>slow</id>
      <properties>
        <groups>slow</groups>
        <excludedGroups/>
      </properties>
    </profile>
    <!-- ./play builds apart, so that its unchecked classes never pass for checked ones. -->
    <profile>
      <id>play</id>
      <build>
        <directory>${project.basedir}/target/play</directory>
      </build>
    </profile>
    <!-- ./fuzz builds apart too, so that other builds can go on during a long run. -->
    <profile>
      <id>fuzz</id>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <directory>${project.basedir}/target/fuzz</directory>
      </build>
    </profile>
  </profiles>
</project>
