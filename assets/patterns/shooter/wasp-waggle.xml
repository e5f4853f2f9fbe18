<?xml version="1.0"?>
<!-- Files of bees dance a zigzag and then fly straight: choose a lane once they have straightened. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="flight"><param>0</param><param>1</param></actionRef>
      <actionRef label="flight"><param>10</param><param>-1</param></actionRef>
    </action></repeat>
  </action>
  <action label="flight">
    <fire>
      <direction type="aim">$1-60+40*$2</direction><speed>1.7</speed>
      <bulletRef label="petalBee"><param>$2</param></bulletRef>
    </fire>
    <actionRef label="rank"><param>$2</param></actionRef>
    <repeat><times>6+4*$rank</times><action>
      <wait>6</wait>
      <fire>
        <direction type="sequence">-120</direction><speed>1.7</speed>
        <bulletRef label="petalBee"><param>$2</param></bulletRef>
      </fire>
      <actionRef label="rank"><param>$2</param></actionRef>
    </action></repeat>
    <wait>44-24*$rank</wait>
  </action>
  <action label="rank">
    <repeat><times>6</times><action>
      <fire>
        <direction type="sequence">20</direction><speed>1.7</speed>
        <bulletRef label="petalBee"><param>$1</param></bulletRef>
      </fire>
    </action></repeat>
  </action>
  <bullet label="petalBee"><action>
    <wait>8</wait>
    <repeat><times>3</times><action>
      <changeDirection><direction type="relative">-80*$1</direction><term>2</term></changeDirection>
      <wait>15</wait>
      <changeDirection><direction type="relative">80*$1</direction><term>2</term></changeDirection>
      <wait>15</wait>
    </action></repeat>
    <changeDirection><direction type="relative">-40*$1</direction><term>2</term></changeDirection>
  </action></bullet>
</bulletml>
