<?xml version="1.0"?>
<!-- Clouds roll out and shed slanting rain: slide with the slant. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="front"><param>1</param></actionRef>
      <actionRef label="front"><param>8</param></actionRef>
    </action></repeat>
  </action>
  <action label="front">
    <fire>
      <direction type="absolute">90</direction><speed>3</speed>
      <bulletRef label="orbCloud"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">270</direction><speed>3</speed>
      <bulletRef label="orbCloud"><param>15-$1</param></bulletRef>
    </fire>
    <wait>61-33*$rank</wait>
  </action>
  <bullet label="orbCloud"><action>
    <wait>$1</wait>
    <repeat><times>5</times><action>
      <fire><direction type="absolute">189</direction><speed>1.6</speed><bullet label="needle"/></fire>
      <repeat><times>2</times><action>
        <fire><direction type="sequence">0</direction><speed type="sequence">-0.1</speed><bullet label="needle"/></fire>
      </action></repeat>
      <wait>15</wait>
    </action></repeat>
    <vanish/>
  </action></bullet>
</bulletml>
