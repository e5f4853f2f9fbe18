<?xml version="1.0"?>
<!-- Triangles, each turned from the last: their flat sides are slow and close, so cross nearer to a corner. -->
<bulletml>
  <action label="top">
    <actionRef label="triangle"><param>0</param><param>2.5</param></actionRef>
    <wait>50-27*$rank</wait>
    <actionRef label="triangle"><param>20</param><param>2.5</param></actionRef>
    <wait>50-27*$rank</wait>
    <actionRef label="triangle"><param>40</param><param>2.5</param></actionRef>
    <wait>50-27*$rank</wait>
    <actionRef label="triangle"><param>60</param><param>2.5</param></actionRef>
    <wait>50-27*$rank</wait>
    <actionRef label="triangle"><param>80</param><param>2.5</param></actionRef>
    <wait>50-27*$rank</wait>
    <actionRef label="triangle"><param>100</param><param>2.5</param></actionRef>
    <wait>50-27*$rank</wait>
    <actionRef label="triangle"><param>120</param><param>2.5</param></actionRef>
    <wait>20</wait>
  </action>
  <action label="triangle">
    <actionRef label="edge"><param>$1</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+120</param><param>$2</param></actionRef>
    <actionRef label="edge"><param>$1+240</param><param>$2</param></actionRef>
  </action>
  <action label="edge">
    <fire><direction type="aim">$1</direction><speed>$2</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+2.8</direction><speed>$2*0.922</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+6.2</direction><speed>$2*0.847</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+10.2</direction><speed>$2*0.775</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+14.9</direction><speed>$2*0.708</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+20.6</direction><speed>$2*0.647</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+27.5</direction><speed>$2*0.593</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+35.5</direction><speed>$2*0.549</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+44.7</direction><speed>$2*0.518</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+54.8</direction><speed>$2*0.502</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+65.2</direction><speed>$2*0.502</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+75.3</direction><speed>$2*0.518</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+84.5</direction><speed>$2*0.549</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+92.5</direction><speed>$2*0.593</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+99.4</direction><speed>$2*0.647</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+105.1</direction><speed>$2*0.708</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+109.8</direction><speed>$2*0.775</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+113.8</direction><speed>$2*0.847</speed><bullet label="round"/></fire>
    <fire><direction type="aim">$1+117.2</direction><speed>$2*0.922</speed><bullet label="round"/></fire>
  </action>
</bulletml>
