<?xml version="1.0"?>
<!-- Clouds roll out and shed slanting rain: slide with the slant, and have a lane ready for the lightning. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="front"><param>190</param></actionRef>
      <actionRef label="front"><param>170</param></actionRef>
    </action></repeat>
  </action>
  <action label="front">
    <repeat><times>2</times><action>
      <fire>
        <direction type="absolute">90</direction><speed>2.6</speed>
        <bulletRef label="orbCloud"><param>$1</param></bulletRef>
      </fire>
      <fire>
        <direction type="absolute">270</direction><speed>2.6</speed>
        <bulletRef label="orbCloud"><param>$1</param></bulletRef>
      </fire>
      <wait>45-14*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="orbCloud"><action>
    <wait>1+10*$rand</wait>
    <repeat><times>10</times><action>
      <fire><direction type="absolute">$1</direction><speed>1.75</speed><bullet label="needle"/></fire>
      <fire><direction type="absolute">$1</direction><speed>1.55</speed><bullet label="needle"/></fire>
      <wait>12-2*$rank</wait>
    </action></repeat>
  </action></bullet>
</bulletml>
