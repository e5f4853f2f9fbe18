<?xml version="1.0"?>
<!-- Five-pointed stars, each turned from the last: leave the point that comes at you, and cross where the edge is thin. -->
<bulletml>
  <action label="top">
    <repeat><times>2</times><action>
      <actionRef label="star"><param>0</param><param>2.1</param></actionRef>
      <wait>55-30*$rank</wait>
      <actionRef label="star"><param>36</param><param>2.1</param></actionRef>
      <wait>55-30*$rank</wait>
      <actionRef label="star"><param>18</param><param>2.1</param></actionRef>
      <wait>55-30*$rank</wait>
    </action></repeat>
  </action>
  <action label="star">
    <actionRef label="edge"><param>$1</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+72</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+144</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+216</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+288</param><param>$2</param></actionRef>
  </action>
  <action label="edge">
    <fire><direction type="aim">$1</direction><speed>$2</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+2.9</direction><speed>$2*0.922</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+6.3</direction><speed>$2*0.846</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+10.3</direction><speed>$2*0.775</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+15.1</direction><speed>$2*0.707</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+20.9</direction><speed>$2*0.646</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+27.9</direction><speed>$2*0.593</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+36</direction><speed>$2*0.55</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+44.1</direction><speed>$2*0.593</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+51.1</direction><speed>$2*0.646</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+56.9</direction><speed>$2*0.707</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+61.7</direction><speed>$2*0.775</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+65.7</direction><speed>$2*0.846</speed><bullet label="star"/></fire>
    <fire><direction type="aim">$1+69.1</direction><speed>$2*0.922</speed><bullet label="star"/></fire>
  </action>
</bulletml>
