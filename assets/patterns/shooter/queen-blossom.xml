<?xml version="1.0"?>
<!-- A flower whose petals close to a tip and cross: keep between two threads, and shift for the next bloom. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="bloom"><param>0</param></actionRef>
      <actionRef label="bloom"><param>20</param></actionRef>
    </action></repeat>
  </action>
  <action label="topPollen">
    <repeat><times>2</times><action>
      <wait>150</wait>
      <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="orb"/></fire>
    </action></repeat>
  </action>
  <action label="bloom">
    <repeat><times>8+4*$rank</times><action>
      <fire>
        <direction type="absolute">$1-42</direction><speed>2</speed>
        <bulletRef label="petalCurl"><param>1</param></bulletRef>
      </fire>
      <fire>
        <direction type="sequence">84</direction><speed>2</speed>
        <bulletRef label="petalCurl"><param>-1</param></bulletRef>
      </fire>
      <repeat><times>8</times><action>
        <fire>
          <direction type="sequence">-44</direction><speed>2</speed>
          <bulletRef label="petalCurl"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">84</direction><speed>2</speed>
          <bulletRef label="petalCurl"><param>-1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>7</wait>
    </action></repeat>
    <wait>58-36*$rank</wait>
  </action>
  <bullet label="petalCurl"><action>
    <changeDirection><direction type="relative">76*$1</direction><term>64</term></changeDirection>
    <wait>64</wait>
    <changeSpeed><speed>1.35</speed><term>30</term></changeSpeed>
  </action></bullet>
</bulletml>
