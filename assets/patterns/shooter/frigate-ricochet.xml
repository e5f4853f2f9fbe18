<?xml version="1.0"?>
<!-- Shots fly wide, glance off unseen mirrors and cross below: wait in a diamond, and change when it closes. -->
<bulletml>
  <action label="top">
    <actionRef label="bank"><param>1</param></actionRef>
  </action>
  <action label="topMirror">
    <actionRef label="bank"><param>-1</param></actionRef>
  </action>
  <action label="topChaser">
    <repeat><times>3</times><action>
      <wait>90</wait>
      <fire><direction type="aim">0</direction><speed>1.8</speed><bullet label="needle"/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">0.2</speed><bullet label="needle"/></fire>
      </action></repeat>
    </action></repeat>
  </action>
  <action label="bank">
    <repeat><times>5</times><action>
      <repeat><times>2</times><action>
        <fire>
          <direction type="absolute">180+80*$1</direction><speed>2.4</speed>
          <bulletRef label="dartGlance"><param>$1</param></bulletRef>
        </fire>
        <repeat><times>5+3*$rank</times><action>
          <fire>
            <direction type="sequence">-$1*66/(5+3*$rank)</direction><speed>2.4</speed>
            <bulletRef label="dartGlance"><param>$1</param></bulletRef>
          </fire>
        </action></repeat>
        <wait>6</wait>
      </action></repeat>
      <wait>48-15*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="dartGlance"><action>
    <wait>46</wait>
    <changeDirection><direction type="relative">-$1*72</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.7</speed><term>1</term></changeSpeed>
  </action></bullet>
</bulletml>
