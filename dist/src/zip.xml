<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>zip</id>
  <formats>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>${project.basedir}/../hotwork</source>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>src/hotwork.cmd</source>
      <lineEnding>dos</lineEnding>
    </file>
    <file>
      <source>${project.build.directory}/THIRD-PARTY.txt</source>
    </file>
  </files>

  <fileSets>
    <fileSet>
      <directory>${project.basedir}/..</directory>
      <outputDirectory/>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>CONTRIBUTING.md</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <include>hotwork-run.args</include>
        <include>tornado-configs/*</include>
      </includes>
      <excludes>
        <exclude>examples/pom.xml</exclude>
        <exclude>examples/film</exclude>
        <exclude>examples/src/**</exclude>
        <exclude>examples/target/**</exclude>
        <exclude>examples/out/**</exclude>
      </excludes>
    </fileSet>
    <!-- It is there if the release is made with TORNADOVM_HOME set. -->
    <fileSet>
      <directory>${project.basedir}/../solver-tornado/target</directory>
      <outputDirectory/>
      <includes>
        <include>hotwork-tornado.jar</include>
      </includes>
    </fileSet>
  </fileSets>

  <!-- The command's manifest looks for the other jars in lib/. -->
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>dev.hotwork:hotwork-cli</include>
      </includes>
      <outputFileNameMapping>hotwork.jar</outputFileNameMapping>
    </dependencySet>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>dev.hotwork:hotwork-cli</exclude>
      </excludes>
      <outputDirectory>lib</outputDirectory>
    </dependencySet>
  </dependencySets>
</assembly>
