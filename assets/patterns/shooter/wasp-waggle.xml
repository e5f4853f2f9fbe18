<?xml version="1.0"?>
<!-- Files of bees dance a zigzag and then fly straight: choose a lane once they have straightened. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="flight"><param>0</param><param>1</param></actionRef>
      <actionRef label="flight"><param>7</param><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="flight">
    <fire>
      <direction type="aim">$1-84+35*$2</direction><speed>1.8</speed>
      <bulletRef label="petalBee"><param>$2</param></bulletRef>
    </fire>
    <actionRef label="rank"><param>$2</param></actionRef>
    <repeat><times>3+2*$rank</times><action>
      <wait>6</wait>
      <fire>
        <direction type="sequence">-168</direction><speed>1.8</speed>
        <bulletRef label="petalBee"><param>$2</param></bulletRef>
      </fire>
      <actionRef label="rank"><param>$2</param></actionRef>
    </action></repeat>
    <wait>61-19*$rank</wait>
  </action>
  <action label="rank">
    <repeat><times>12</times><action>
      <fire>
        <direction type="sequence">14</direction><speed>1.8</speed>
        <bulletRef label="petalBee"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="petalBee"><action>
    <wait>16</wait>
    <changeDirection><direction type="relative">-70*$1</direction><term>4</term></changeDirection>
    <wait>24</wait>
    <changeDirection><direction type="relative">70*$1</direction><term>4</term></changeDirection>
    <wait>24</wait>
    <changeDirection><direction type="relative">-70*$1</direction><term>4</term></changeDirection>
    <wait>16</wait>
    <changeDirection><direction type="relative">35*$1</direction><term>4</term></changeDirection>
  </action></bullet>
</bulletml>
