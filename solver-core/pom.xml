<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.morris</groupId>
    <artifactId>morris-parent</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>morris-core</artifactId>
  <name>Morris core</name>
  <description>Rules, solver, tablebase and analysis of the morris games.</description>

  <properties>
    <android.skip>false</android.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.sigpwned</groupId>
      <artifactId>chardet4j</artifactId>
      <version>75.1.2</version>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.1.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Most tests use one core, so two JVMs share the classes, and no class sees another's threads or caches change
             under it. The slowest are in tablebase, which this order starts early. -->
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkCount>2</forkCount>
          <runOrder>reversealphabetical</runOrder>
          <argLine>-XX:+UseSerialGC</argLine>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- The jar that is there has been shaded already. -->
          <forceCreation>true</forceCreation>
        </configuration>
      </plugin>
      <plugin>
        <!-- fastutil is 6.6 MB, and jlink refuses it and chardet4j as automatic modules. The jar carries what we use. -->
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>true</createDependencyReducedPom>
              <minimizeJar>true</minimizeJar>
              <artifactSet>
                <includes>
                  <include>it.unimi.dsi:fastutil-core</include>
                  <include>com.sigpwned:chardet4j</include>
                </includes>
              </artifactSet>
              <relocations>
                <relocation>
                  <pattern>it.unimi.dsi.fastutil</pattern>
                  <shadedPattern>dev.morris.fastutil</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.sigpwned.chardet4j.com.ibm.icu.text</pattern>
                  <shadedPattern>dev.morris.icu</shadedPattern>
                </relocation>
              </relocations>
              <filters combine.children="append">
                <filter>
                  <!-- Minimising keeps every class that is mentioned, even by a method that we never call. So these go
                       too: other element types, big arrays, wrappers, and what of() makes. See ArchitectureTest. -->
                  <artifact>it.unimi.dsi:fastutil-core</artifact>
                  <excludes>
                    <exclude>%regex[.*/[^/]*(Boolean|Byte|Char|Short|Float|Double|Reference)[^/]*]</exclude>
                    <exclude>%regex[.*(Big|Synchronized|Unmodifiable).*]</exclude>
                    <exclude>%regex[.*(ArrayMap|ArraySet|Sets|ImmutableList|IntOpenHashSet|ObjectOpenHashSet|ObjectArrayList|package-info).*]</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>module-info.class</resource>
                  <file>${project.build.outputDirectory}/module-info.class</file>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn -pl solver-core -Pmutation test-compile pitest:mutationCoverage writes target/pit-reports. -->
    <profile>
      <id>mutation</id>
      <properties>
        <mutation.classes>dev.morris.text.*,dev.morris.bitboard.*,dev.morris.rules.*,dev.morris.index.*,dev.morris.store.*,dev.morris.proof.*</mutation.classes>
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
