<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hotwork</groupId>
    <artifactId>hotwork-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hotwork-cli</artifactId>
  <description>The hotwork command.</description>

  <dependencies>
    <dependency>
      <groupId>dev.hotwork</groupId>
      <artifactId>hotwork-forge</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hotwork</groupId>
      <artifactId>hotwork-bench</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
    </dependency>
    <!-- The viewer words its own errors, so the web server's log goes nowhere. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>runtime</scope>
    </dependency>
    <!-- Site.THREE names this version too. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>three</artifactId>
      <version>0.181.1</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
      <scope>test</scope>
      <!-- 200 MB of Node.js for five platforms. The browser test uses the one on the PATH. -->
      <exclusions>
        <exclusion>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>driver-bundle</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>hotwork</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>dev.hotwork.cli.Main</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
      </plugin>
      <!-- Java checks a signed jar at every start, and keeps its classes out of the class-data archive. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>unsign</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <macrodef name="unsign">
                  <attribute name="id"/>
                  <sequential>
                    <basename property="@{id}.name" file="${org.eclipse.collections:@{id}:jar}"/>
                    <delete file="${project.build.directory}/lib/${@{id}.name}"/>
                    <zip destfile="${project.build.directory}/lib/${@{id}.name}" level="1">
                      <zipfileset src="${org.eclipse.collections:@{id}:jar}" excludes="META-INF/*.SF,META-INF/*.RSA,META-INF/MANIFEST.MF"/>
                    </zip>
                  </sequential>
                </macrodef>
                <unsign id="eclipse-collections"/>
                <unsign id="eclipse-collections-api"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
