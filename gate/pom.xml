<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.accord</groupId>
    <artifactId>accord</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>accord-gate</artifactId>
  <description>C headers to a spec; two versions of an API to a list of changes.</description>

  <dependencies>
    <dependency>
      <groupId>dev.accord</groupId>
      <artifactId>accord-generator</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.accord</groupId>
      <artifactId>accord-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.javaparser</groupId>
      <artifactId>javaparser-symbol-solver-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.accord</groupId>
      <artifactId>accord-results</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
