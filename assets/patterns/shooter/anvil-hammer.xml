<?xml version="1.0"?>
<!-- Hammers fall left, right and centre, and each sheds a flat ring of shock: pass through its near edge, then its far. -->
<bulletml>
  <action label="top">
    <fire><direction type="absolute">245</direction><speed>3.2</speed><bulletRef label="orbHammer"/></fire>
    <wait>76-24*$rank</wait>
    <fire><direction type="absolute">115</direction><speed>3.2</speed><bulletRef label="orbHammer"/></fire>
    <wait>76-24*$rank</wait>
    <fire><direction type="absolute">180</direction><speed>1.4</speed><bulletRef label="orbHammer"/></fire>
    <wait>24</wait>
  </action>
  <bullet label="orbHammer"><action>
    <changeSpeed><speed>0</speed><term>50</term></changeSpeed>
    <wait>62</wait>
    <actionRef label="shock"/>
    <changeDirection><direction type="aim">0</direction><term>1</term></changeDirection>
    <changeSpeed><speed>1.6</speed><term>30</term></changeSpeed>
  </action></bullet>
  <action label="shock">
    <actionRef label="four"><param>15.3</param><param>0.41</param></actionRef>
    <actionRef label="four"><param>39.9</param><param>0.5</param></actionRef>
    <actionRef label="four"><param>55.5</param><param>0.64</param></actionRef>
    <actionRef label="four"><param>66.2</param><param>0.8</param></actionRef>
    <actionRef label="four"><param>73.4</param><param>0.95</param></actionRef>
    <actionRef label="four"><param>78.7</param><param>1.08</param></actionRef>
    <actionRef label="four"><param>83.4</param><param>1.18</param></actionRef>
    <actionRef label="four"><param>87.7</param><param>1.24</param></actionRef>
  </action>
  <action label="four">
    <fire><direction type="absolute">$1</direction><speed>$2</speed><bulletRef label="roundShock"/></fire>
    <fire><direction type="absolute">-$1</direction><speed>$2</speed><bulletRef label="roundShock"/></fire>
    <fire><direction type="absolute">180+$1</direction><speed>$2</speed><bulletRef label="roundShock"/></fire>
    <fire><direction type="absolute">180-$1</direction><speed>$2</speed><bulletRef label="roundShock"/></fire>
  </action>
  <bullet label="roundShock"><action>
    <accel><vertical>1.3</vertical><term>40</term></accel>
  </action></bullet>
</bulletml>
