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

  <artifactId>tine-samples</artifactId>
  <name>Tine samples</name>
  <description>Sample programs, the demo and the benchmarks.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <!-- The benchmark command's options, as in -Doptions="tables=loops rows=forEach". -->
    <options/>
    <integration.excluded>installed</integration.excluded>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tine</groupId>
      <artifactId>tine-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <!-- Puts nothing on the class path. It has Maven build the processor before this module. -->
    <dependency>
      <groupId>dev.tine</groupId>
      <artifactId>tine-processor</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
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
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- The rivals extend ForkJoinTask, and are never serialised. -->
            <arg>-Xlint:-serial</arg>
          </compilerArgs>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.tine</groupId>
              <artifactId>tine-processor</artifactId>
              <version>${project.version}</version>
            </path>
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
        <executions>
          <!--
            The same source without the processor: the oracle and the baseline. See PlainBuild.
            A second `compile` would make its output the module's artifact, so this is a `testCompile`.
          -->
          <execution>
            <id>plain</id>
            <phase>process-classes</phase>
            <goals>
              <goal>testCompile</goal>
            </goals>
            <configuration>
              <skip>false</skip>
              <proc>none</proc>
              <fork>false</fork>
              <compilerArgs combine.self="override"/>
              <annotationProcessorPaths combine.self="override"/>
              <compileSourceRoots>${project.build.sourceDirectory}</compileSourceRoots>
              <testIncludes>dev/tine/samples/*.java,dev/tine/samples/workloads/*.java</testIncludes>
              <outputDirectory>${project.build.outputDirectory}/plain</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The tools that the integration tests run beside Tine. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/tools</outputDirectory>
              <stripVersion>true</stripVersion>
              <artifactItems>
                <artifactItem>
                  <groupId>org.projectlombok</groupId>
                  <artifactId>lombok</artifactId>
                  <version>1.18.48</version>
                </artifactItem>
                <artifactItem>
                  <groupId>com.google.auto.value</groupId>
                  <artifactId>auto-value</artifactId>
                  <version>1.11.1</version>
                </artifactItem>
                <artifactItem>
                  <groupId>com.google.auto.value</groupId>
                  <artifactId>auto-value-annotations</artifactId>
                  <version>1.11.1</version>
                </artifactItem>
                <artifactItem>
                  <groupId>org.jacoco</groupId>
                  <artifactId>org.jacoco.agent</artifactId>
                  <version>0.8.16</version>
                  <classifier>runtime</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>org.jacoco</groupId>
                  <artifactId>org.jacoco.cli</artifactId>
                  <version>0.8.16</version>
                  <classifier>nodeps</classifier>
                </artifactItem>
                <artifactItem>
                  <groupId>org.eclipse.jdt</groupId>
                  <artifactId>ecj</artifactId>
                  <version>3.47.0</version>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.7.0</version>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
        <configuration>
          <excludedGroups>${integration.excluded}</excludedGroups>
          <properties>
            <!-- Each test waits for one mostly serial process at a time, so classes run side by side. -->
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.classes.default = concurrent
            </configurationParameters>
          </properties>
          <systemPropertyVariables>
            <tine.version>${project.version}</tine.version>
            <maven.repo.local>${settings.localRepository}</maven.repo.local>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <configuration>
            <workingDirectory>${project.parent.basedir}</workingDirectory>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- With `mvn install`, also tests builds by Maven and by Gradle, which must be on the path. -->
    <profile>
      <id>build-tools</id>
      <properties>
        <integration.excluded/>
      </properties>
    </profile>
    <profile>
      <id>demo</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>demo</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>-classpath %classpath dev.tine.samples.demo.Demo</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>benchmarks</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>benchmarks</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <commandlineArgs>-classpath %classpath dev.tine.samples.benchmarks.Benchmarks ${options}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>soak</id>
      <properties>
        <seconds>1800</seconds>
        <calls>1000000000</calls>
        <seed>1</seed>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>soak</id>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>-classpath %classpath dev.tine.samples.soak.Soak ${seconds} ${calls} ${seed}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
