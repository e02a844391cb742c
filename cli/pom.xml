<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.accord</groupId>
    <artifactId>accord</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>accord-cli</artifactId>
  <description>The accord command: arguments and printing.</description>

  <dependencies>
    <dependency>
      <groupId>dev.accord</groupId>
      <artifactId>accord-gate</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.accord</groupId>
      <artifactId>accord-conformance</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.accord</groupId>
      <artifactId>accord-site</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.accord</groupId>
      <artifactId>accord-lsp</artifactId>
    </dependency>
    <!-- The cases need it at run time, and the parent's test scope would otherwise win. -->
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <overWriteSnapshots>true</overWriteSnapshots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
