<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tine</groupId>
    <artifactId>tine-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>tine-runtime</artifactId>
  <name>Tine runtime</name>
  <description>Tine's work-stealing scheduler, with parallel loops, reductions and tasks.</description>

  <properties>
    <!-- Traces keep their lines. The names of local variables would add a tenth to the jar. -->
    <maven.compiler.debuglevel>source,lines</maven.compiler.debuglevel>
    <jcstress.version>0.16</jcstress.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tine</groupId>
      <artifactId>tine-annotations</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>

    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.truth</groupId>
      <artifactId>truth</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>${asm.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.jetbrains.lincheck</groupId>
      <artifactId>lincheck</artifactId>
      <version>3.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jcstress</groupId>
      <artifactId>jcstress-core</artifactId>
      <version>${jcstress.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Every user ships this jar, so it leaves out names of locals and a copy of this file. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
          </archive>
          <excludes>
            <!-- Only the build reads these. -->
            <exclude>**/NotInlined.class</exclude>
            <exclude>dev/tine/runtime/*/package-info.class</exclude>
          </excludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <debuglevel>lines,source</debuglevel>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- jcstress needs public classes, which are no part of the module's API. -->
                <arg>-Xlint:-missing-explicit-ctor</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>org.openjdk.jcstress</groupId>
                  <artifactId>jcstress-core</artifactId>
                  <version>${jcstress.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>not-inlined</id>
            <phase>process-classes</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>src/test/java/dev/tine/runtime/build/Padder.java</argument>
                <argument>${project.build.outputDirectory}/dev/tine/runtime/scheduler</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Runs the model checker and jcstress in place of the unit tests. See docs/testing.md. -->
    <profile>
      <id>races</id>
      <properties>
        <schedules>10000</schedules>
        <millis>5000</millis>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <includes combine.self="override">
                <include>**/*Model.java</include>
              </includes>
              <!-- The optimising compiler costs Lincheck's instrumented code more time than it saves. -->
              <argLine>-XX:TieredStopAtLevel=1 -Dschedules=${schedules}</argLine>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>jcstress</id>
                <phase>test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <classpathScope>test</classpathScope>
                  <workingDirectory>${project.build.directory}/jcstress</workingDirectory>
                  <commandlineArgs>-classpath %classpath org.openjdk.jcstress.Main -f 1 -iters 3 -time ${millis} -sc false -jvmArgs -Xmx256m</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
