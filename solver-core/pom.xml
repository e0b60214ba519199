<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.morris</groupId>
    <artifactId>morris-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>morris-core</artifactId>
  <name>Morris core</name>
  <description>Rules, solver, tablebase and analysis of the morris games.</description>

  <dependencies>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
      <version>8.5.18</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- mvn -pl solver-core test-compile exec:exec -Dfuzz=RecordFuzzer runs one target of dev.morris.fuzz. -->
    <profile>
      <id>fuzz</id>
      <activation>
        <property>
          <name>fuzz</name>
        </property>
      </activation>
      <properties>
        <fuzz.seconds>300</fuzz.seconds>
        <fuzz.corpus>${project.build.directory}/${fuzz}</fuzz.corpus>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>0.30.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <workingDirectory>${fuzz.corpus}</workingDirectory>
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>-Xmx256m</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>com.code_intelligence.jazzer.Jazzer</argument>
                <argument>--target_class=dev.morris.fuzz.${fuzz}</argument>
                <argument>--instrumentation_includes=dev.morris.**</argument>
                <argument>-max_total_time=${fuzz.seconds}</argument>
                <argument>-timeout=10</argument>
                <argument>-rss_limit_mb=1024</argument>
                <argument>.</argument>
              </arguments>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- mvn -pl solver-core -Pmutation test-compile pitest:mutationCoverage writes target/pit-reports. -->
    <profile>
      <id>mutation</id>
      <properties>
        <mutation.classes>dev.morris.text.*,dev.morris.bitboard.*,dev.morris.rules.*,dev.morris.proof.*</mutation.classes>
        <mutation.tests>${mutation.classes}</mutation.tests>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetClasses>${mutation.classes}</targetClasses>
              <targetTests>${mutation.tests}</targetTests>
              <outputFormats>HTML,CSV</outputFormats>
              <timeoutConstant>1500</timeoutConstant>
              <jvmArgs>-Xmx512m,-XX:+UseSerialGC</jvmArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
