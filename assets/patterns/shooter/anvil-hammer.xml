<?xml version="1.0"?>
<!-- Hammers fall left, right and centre, each in a flat ring of shock: go round each ring. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <fire><direction type="absolute">255</direction><speed>3.8</speed><bulletRef label="orbHammer"/></fire>
      <wait>67-37*$rank</wait>
      <fire><direction type="absolute">105</direction><speed>3.8</speed><bulletRef label="orbHammer"/></fire>
      <wait>67-37*$rank</wait>
      <fire><direction type="aim">0</direction><speed>1</speed><bulletRef label="orbHammer"/></fire>
      <wait>67-37*$rank</wait>
    </action></repeat>
  </action>
  <bullet label="orbHammer"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>56</wait>
    <actionRef label="four"><param>32.4</param><param>0.23</param></actionRef>
    <actionRef label="four"><param>65.2</param><param>0.41</param></actionRef>
    <actionRef label="four"><param>78.2</param><param>0.59</param></actionRef>
    <actionRef label="four"><param>86.3</param><param>0.7</param></actionRef>
    <accel><vertical>1.25</vertical><term>40</term></accel>
  </action></bullet>
  <action label="four">
    <fire>
      <direction type="absolute">$1</direction><speed>$2*3.5</speed>
      <bulletRef label="roundShock"><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">-$1</direction><speed>$2*3.5</speed>
      <bulletRef label="roundShock"><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180+$1</direction><speed>$2*3.5</speed>
      <bulletRef label="roundShock"><param>$2</param></bulletRef>
    </fire>
    <fire>
      <direction type="absolute">180-$1</direction><speed>$2*3.5</speed>
      <bulletRef label="roundShock"><param>$2</param></bulletRef>
    </fire>
  </action>
  <bullet label="roundShock"><action>
    <changeSpeed><speed>$1*0.12</speed><term>30</term></changeSpeed>
    <accel><vertical>1.25</vertical><term>40</term></accel>
  </action></bullet>
</bulletml>
