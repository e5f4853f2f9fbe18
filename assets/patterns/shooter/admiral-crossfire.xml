<?xml version="1.0"?>
<!-- Bursts that bracket you and then find the range: sit out two, and move for the third. -->
<bulletml>
  <action label="top">
    <wait>40</wait>
    <actionRef label="burst"><param>10</param></actionRef>
    <actionRef label="burst"><param>-10</param></actionRef>
    <actionRef label="burst"><param>0</param></actionRef>
  </action>
  <action label="burst">
    <fire><direction type="aim">$1</direction><speed>2</speed><bullet label="needle"/></fire>
    <repeat><times>2+$rank</times><action>
      <fire><direction type="sequence">0</direction><speed type="sequence">0.16</speed><bullet label="needle"/></fire>
    </action></repeat>
    <wait>44</wait>
  </action>
</bulletml>
