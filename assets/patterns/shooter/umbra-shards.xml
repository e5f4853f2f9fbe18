<?xml version="1.0"?>
<!-- Splinters that fly wide, halt and turn on you one after another: keep drifting one way. -->
<bulletml>
  <action label="top">
    <wait>100</wait>
    <fire><direction type="absolute">100</direction><speed>1.6</speed><bulletRef label="dartShard"/></fire>
    <repeat><times>2+3*$rank</times><action>
      <wait>12</wait>
      <fire><direction type="sequence">16</direction><speed>1.6</speed><bulletRef label="dartShard"/></fire>
    </action></repeat>
  </action>
  <bullet label="dartShard"><action>
    <changeSpeed><speed>0</speed><term>36</term></changeSpeed>
    <wait>40</wait>
    <changeDirection><direction type="aim">0</direction><term>8</term></changeDirection>
    <wait>12</wait>
    <changeSpeed><speed>1.9</speed><term>24</term></changeSpeed>
  </action></bullet>
</bulletml>
