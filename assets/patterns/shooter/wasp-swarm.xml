<?xml version="1.0"?>
<!-- Files of workers loop out like wings; the outer ones dive, and the inner dart at you one by one: keep stepping one way. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <repeat><times>8+8*$rank</times><action>
        <actionRef label="wing"><param>1</param></actionRef>
        <actionRef label="wing"><param>-1</param></actionRef>
        <wait>8</wait>
      </action></repeat>
      <wait>64-40*$rank</wait>
    </action></repeat>
  </action>
  <action label="wing">
    <fire>
      <direction type="absolute">180-75*$1</direction><speed>1.9</speed>
      <bulletRef label="dartWorker"><param>$1</param></bulletRef>
    </fire>
    <fire>
      <direction type="sequence">-12*$1</direction><speed>2.7</speed>
      <bulletRef label="petalDrone"><param>$1</param></bulletRef>
    </fire>
  </action>
  <bullet label="dartWorker"><action>
    <wait>36</wait>
    <changeDirection><direction type="sequence">-5*$1</direction><term>56</term></changeDirection>
    <wait>56</wait>
    <changeDirection><direction type="aim">0</direction><term>6</term></changeDirection>
    <changeSpeed><speed>1.45</speed><term>20</term></changeSpeed>
  </action></bullet>
  <bullet label="petalDrone"><action>
    <wait>36</wait>
    <changeDirection><direction type="sequence">-5*$1</direction><term>57</term></changeDirection>
    <wait>57</wait>
    <changeSpeed><speed>1.45</speed><term>20</term></changeSpeed>
  </action></bullet>
</bulletml>
