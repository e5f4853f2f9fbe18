<?xml version="1.0"?>
<!-- A flower whose petals close to a tip and fly on as one thread: keep between two, and shift for the next bloom. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="bloom"><param>0</param></actionRef>
      <actionRef label="bloom"><param>18</param></actionRef>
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
        <direction type="absolute">$1-50</direction><speed>2</speed>
        <bulletRef label="petalCurl"><param>1</param></bulletRef>
      </fire>
      <fire>
        <direction type="sequence">100</direction><speed>2</speed>
        <bulletRef label="petalCurl"><param>-1</param></bulletRef>
      </fire>
      <repeat><times>9</times><action>
        <fire>
          <direction type="sequence">-64</direction><speed>2</speed>
          <bulletRef label="petalCurl"><param>1</param></bulletRef>
        </fire>
        <fire>
          <direction type="sequence">100</direction><speed>2</speed>
          <bulletRef label="petalCurl"><param>-1</param></bulletRef>
        </fire>
      </action></repeat>
      <wait>7</wait>
    </action></repeat>
    <wait>54-40*$rank</wait>
  </action>
  <bullet label="petalCurl"><action>
    <changeDirection><direction type="relative">100*$1</direction><term>56</term></changeDirection>
    <wait>56</wait>
    <changeDirection><direction type="relative">-48*$1</direction><term>4</term></changeDirection>
    <changeSpeed><speed>1.5</speed><term>20</term></changeSpeed>
  </action></bullet>
</bulletml>
