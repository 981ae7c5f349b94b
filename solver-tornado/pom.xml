<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.hotwork</groupId>
    <artifactId>hotwork-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hotwork-solver-tornado</artifactId>
  <description>The OpenCL, PTX, CUDA and Metal backends, through TornadoVM.</description>

  <properties>
    <module.name>dev.hotwork.tornado</module.name>
    <kernels.copy>${project.build.directory}/generated-sources/kernels</kernels.copy>
    <!-- The tests need a device, so they run only when one is named. -->
    <skipTests>true</skipTests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.hotwork</groupId>
      <artifactId>hotwork-solver</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.hotwork</groupId>
      <artifactId>hotwork-forge</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>hotwork-tornado</finalName>
    <plugins>
      <!-- One source for every backend: copy the kernels, with grid-stride loops and TornadoVM's maths. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>kernels</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete dir="${kernels.copy}"/>
                <copy todir="${kernels.copy}/dev/hotwork/tornado/internal/kernels" encoding="UTF-8" preservelastmodified="true">
                  <fileset dir="${project.basedir}/../solver/src/main/java/dev/hotwork/solver/internal/kernels" excludes="simd/**"/>
                  <filterchain>
                    <replacestring from="dev.hotwork.solver.internal.kernels" to="dev.hotwork.tornado.internal.kernels"/>
                    <replacestring from="dev.hotwork.solver.internal.backend.Parallel" to="uk.ac.manchester.tornado.api.KernelContext"/>
                    <replacestring from="dev.hotwork.solver.internal.backend.FloatMath" to="uk.ac.manchester.tornado.api.math.TornadoMath"/>
                    <tokenfilter>
                      <filetokenizer/>
                      <replaceregex flags="g" pattern="(public static void \w+\(\s*)(int\[\] range)" replace="\1KernelContext context, \2"/>
                      <!-- Where the cells of a line are parallel too, they go along x and the lines along y. -->
                      <replaceregex flags="g" pattern="@Parallel int n = 0; n &lt; count; n\+\+(?=\) \{\s*int start = Lookup.lineStart)"
                                    replace="int n = context.globalIdy; n &lt; count; n += context.globalGroupSizeY"/>
                      <replacestring from="@Parallel int i = start; i &lt; start + width; i++"
                                     to="int i = start + context.globalIdx; i &lt; start + width; i += context.globalGroupSizeX"/>
                      <replacestring from="@Parallel int n = 0; n &lt; count; n++"
                                     to="int n = context.globalIdx; n &lt; count; n += context.globalGroupSizeX"/>
                    </tokenfilter>
                  </filterchain>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${kernels.copy}</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <excludes>
            <exclude>uk/**</exclude>
          </excludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <hotwork.backend>${hotwork.backend}</hotwork.backend>
            <!-- The tests read the emitted kernels from this file. Later releases know the switch by its second name. -->
            <tornado.printKernel>true</tornado.printKernel>
            <tornado.print.kernel>true</tornado.print.kernel>
            <tornado.print.kernel.dir>${project.build.directory}/emitted-kernels.txt</tornado.print.kernel.dir>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!--
      The SDK carries its own API jar, under a name that Maven cannot know, so its classes are unpacked beside ours. With an
      SDK that cannot be used this module builds nothing, and the rest of the build goes on.
    -->
    <profile>
      <id>api-from-sdk</id>
      <activation>
        <property>
          <name>!tornado.version</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>sdk</id>
                <phase>initialize</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <exportAntProperties>true</exportAntProperties>
                  <target xmlns:if="ant:if" xmlns:unless="ant:unless">
                    <java classname="dev.hotwork.solver.internal.backend.TornadoSdk" classpathref="maven.compile.classpath"
                          fork="true" jvm="${java.home}/bin/java" outputproperty="sdk.answer" errorproperty="sdk.noise">
                      <arg value="${env.TORNADOVM_HOME}"/>
                    </java>
                    <available file="${sdk.answer}" type="file" property="sdk.usable"/>
                    <unzip if:set="sdk.usable" src="${sdk.answer}" dest="${project.build.outputDirectory}">
                      <patternset includes="uk/**"/>
                    </unzip>
                    <sequential unless:set="sdk.usable">
                      <fail if="device.tests" message="${sdk.answer}"/>
                      <echo message="There will be no device backends: ${sdk.answer}"/>
                      <property name="maven.main.skip" value="true"/>
                      <property name="maven.test.skip" value="true"/>
                      <property name="maven.install.skip" value="true"/>
                      <property name="maven.deploy.skip" value="true"/>
                      <property name="maven.javadoc.skip" value="true"/>
                    </sequential>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>api-from-repository</id>
      <activation>
        <property>
          <name>tornado.version</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>io.github.beehive-lab</groupId>
          <artifactId>tornado-api</artifactId>
          <version>${tornado.version}</version>
          <scope>provided</scope>
        </dependency>
      </dependencies>
    </profile>

    <profile>
      <id>device-tests</id>
      <activation>
        <property>
          <name>hotwork.backend</name>
        </property>
      </activation>
      <properties>
        <device.tests>true</device.tests>
        <skipTests>false</skipTests>
        <!-- Surefire's own switch for assertions does not reach TornadoVM's compiler, but a user's -ea does. -->
        <argLine>-ea "@${env.TORNADOVM_HOME}/tornado-argfile" "@${project.basedir}/../tornado-configs/${hotwork.backend}.args" ${exact.heap}</argLine>
      </properties>
    </profile>
  </profiles>
</project>
