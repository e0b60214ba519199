<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.morris</groupId>
    <artifactId>morris-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>morris-tables</artifactId>
  <name>Morris tables</name>
  <description>Solved tables of every morris variant but Nine Men's Morris.</description>

  <dependencies>
    <dependency>
      <groupId>dev.morris</groupId>
      <artifactId>morris-core</artifactId>
    </dependency>
  </dependencies>
</project>
