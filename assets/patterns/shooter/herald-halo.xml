<?xml version="1.0"?>
<!-- Haloes hang about the herald, then spin off along their rims: each has one twist, so step against it. -->
<bulletml>
  <action label="top">
    <repeat><times>3</times><action>
      <actionRef label="halo"><param>1</param></actionRef>
      <actionRef label="halo"><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="topLance">
    <repeat><times>3</times><action>
      <wait>100</wait>
      <fire><direction type="aim">0</direction><speed>1.8</speed><bullet label="needle"/></fire>
      <repeat><times>3+2*$rank</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="needle"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="halo">
    <actionRef label="ring"><param>22+35*$rank</param><param>$1</param></actionRef>
    <actionRef label="ring2"><param>22+35*$rank</param><param>$1</param></actionRef>
    <wait>57-31*$rank</wait>
  </action>
  <bullet label="petalHalo"><action>
    <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
    <wait>40</wait>
    <changeDirection><direction type="relative">80*$1</direction><term>16</term></changeDirection>
    <wait>22</wait>
    <changeSpeed><speed>$2</speed><term>30</term></changeSpeed>
  </action></bullet>
  <!-- $1 is the count, and $1-$1%1 its whole part. -->
  <action label="ring">
    <fire>
      <direction type="aim">0</direction><speed>3</speed>
      <bulletRef label="petalHalo"><param>$2</param><param>1.7</param></bulletRef>
    </fire>
    <repeat><times>$1-1</times><action>
      <fire>
        <direction type="sequence">360/($1-$1%1)</direction><speed>3</speed>
        <bulletRef label="petalHalo"><param>$2</param><param>1.7</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <action label="ring2">
    <fire>
      <direction type="aim">0</direction><speed>2.5</speed>
      <bulletRef label="petalHalo"><param>$2</param><param>1.55</param></bulletRef>
    </fire>
    <repeat><times>$1-1</times><action>
      <fire>
        <direction type="sequence">360/($1-$1%1)</direction><speed>2.5</speed>
        <bulletRef label="petalHalo"><param>$2</param><param>1.55</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
</bulletml>
